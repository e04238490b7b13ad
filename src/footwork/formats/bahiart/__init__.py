"""The keyframe YAML of BahiaRT's base code, and the rules by which its agent plays it."""

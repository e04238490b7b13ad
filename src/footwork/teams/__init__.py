"""The keyframe YAML that league teams play, and other tables of motor commands."""

"""Other programs' files, in and out: keyframe YAML, tables and ONNX."""

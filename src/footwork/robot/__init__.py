"""A robot read from its file: joints, limits, named lengths and kinematics."""

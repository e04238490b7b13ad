"""The language of bounds, motions and rewards: one parser, one compiler and one evaluator."""

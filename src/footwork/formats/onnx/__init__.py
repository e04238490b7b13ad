"""A motion as one ONNX graph, made by running the controller's own source on unknown numbers.

`cycle` has `interpreter` run that source, which leaves a record of single `values`. `stages` groups
those into vector operations, `graph` writes them as nodes, and `model` adds what an agent sees.
"""

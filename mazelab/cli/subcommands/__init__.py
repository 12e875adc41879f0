"""What `mazelab` can do. Each file has ABOUT, `add_arguments(parser)` and `run(asked)`.

All are imported for `mazelab --help`, so each loads what is slow only in `run`.
"""

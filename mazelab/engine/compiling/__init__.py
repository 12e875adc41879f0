"""Runs the very functions of searches.py compiled, for large mazes. Students need not read this.

`calling` decides whether a search may be compiled, and hands it the maze as `arrays`. `adapter`
points the search's source at the stand-ins in `graph` and `frontier`; those three load numba.
"""

from mazelab.engine.compiling.calling import is_reviewed, run_compiled
from mazelab.support.jit import is_loaded

__all__ = ["is_loaded", "is_reviewed", "run_compiled"]

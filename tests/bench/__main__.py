import os
import platform
import sys
from importlib.metadata import version

from tests.bench import commands, features, graphs, grids, player, searches
from tools.refresh import prepare_environment

PARTS = {
    "seed": features.seed_changes,
    "searches": searches.run,
    "grids": grids.run,
    "profile": searches.profile,
    "commands": commands.run,
    "scaling": commands.scaling,
    "graphs": graphs.run,
    "features": features.run,
    "player": player.run,
}
LIBRARIES = "numba", "numpy", "networkx", "scipy", "igraph", "rustworkx", "mazelib", "matplotlib"
LIBRARIES += grids.PEERS

prepare_environment()
versions = ", ".join(f"{name} {version(name)}" for name in LIBRARIES)
print(
    f"{os.cpu_count()} {platform.machine()} cores, Python {platform.python_version()}, {versions}."
)
for name in sys.argv[1:] or PARTS:
    PARTS[name]()

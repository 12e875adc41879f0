"""The fingerprint of each function that may be compiled. Any other source runs plain.

Compiled code checks no index and holds only integers, so it is safe only for source that has been
read with that in mind and tested. tests/test_compiling.py says how to renew an entry.
"""

REVIEWED = {
    "dfs": "3a76e5480a8cb77e",
    "bfs": "87b616c252ea3bed",
    "ids": "a48476bab70672f6",
    "best": "aa21c9f1b879c872",
    "astar": "29849ebe493fc244",
    "dijkstra": "ca6d009ef52d3a8a",
    "knock_down": "5396bf7b1795bb3b",
    "lower_bounds": "a436c84e175c1221",
    "MazeGraph.neighbors": "5bb8fcfdfd2b4d07",
    "MazeGraph.cost": "d60fdd22620018b0",
    "MazeGraph.estimate": "34b16921660feb91",
    "MazeGraph.is_goal": "9eec12b5b04fa5b3",
    "MazeGraph.table": "f9f3168c07a288b8",
    "MazeGraph.kind": "95b4e267c7403a72",
    "FractionGraph.estimate": "5469e67961e95155",
}

"""The road map of Romania. Its distances are those in Russell and Norvig's textbook."""

from mazelab.problems.places import RoadProblem

ROADS = {
    "Arad": {"Sibiu": 140, "Timisoara": 118, "Zerind": 75},
    "Bucharest": {"Fagaras": 211, "Giurgiu": 90, "Pitesti": 101, "Urziceni": 85},
    "Craiova": {"Drobeta": 120, "Pitesti": 138, "Rimnicu Vilcea": 146},
    "Drobeta": {"Mehadia": 75},
    "Eforie": {"Hirsova": 86},
    "Fagaras": {"Sibiu": 99},
    "Hirsova": {"Urziceni": 98},
    "Iasi": {"Neamt": 87, "Vaslui": 92},
    "Lugoj": {"Mehadia": 70, "Timisoara": 111},
    "Oradea": {"Sibiu": 151, "Zerind": 71},
    "Pitesti": {"Rimnicu Vilcea": 97},
    "Rimnicu Vilcea": {"Sibiu": 80},
    "Urziceni": {"Vaslui": 142},
}
TOWNS = {  # the straight line to Bucharest, and a place on a sketch map
    "Arad": (366, (0, 38)),
    "Bucharest": (0, (60, 8)),
    "Craiova": (160, (32, 0)),
    "Drobeta": (242, (9, 0)),
    "Eforie": (161, (92, 2)),
    "Fagaras": (176, (47, 35)),
    "Giurgiu": (77, (51, -2)),
    "Hirsova": (151, (92, 15)),
    "Iasi": (226, (77, 42)),
    "Lugoj": (244, (16, 21)),
    "Mehadia": (241, (13, 10.5)),
    "Neamt": (234, (60, 48)),
    "Oradea": (380, (20, 52)),
    "Pitesti": (100, (45, 14)),
    "Rimnicu Vilcea": (193, (32, 23)),
    "Sibiu": (253, (27, 35)),
    "Timisoara": (329, (0, 26)),
    "Urziceni": (80, (75, 15)),
    "Vaslui": (199, (86, 31)),
    "Zerind": (374, (3, 49)),
}


class RomaniaProblem(RoadProblem):
    """Twenty towns. The estimates are the straight lines to Bucharest; any other goal has none.

    >>> from mazelab import solve
    >>> solve(RomaniaProblem()).path
    ['Arad', 'Sibiu', 'Rimnicu Vilcea', 'Pitesti', 'Bucharest']
    """

    def __init__(self, start: str = "Arad", goal: str = "Bucharest") -> None:
        lines = {town: line for town, (line, _) in TOWNS.items()}
        positions = {town: position for town, (_, position) in TOWNS.items()}
        estimates = lines if goal == "Bucharest" else None
        super().__init__(ROADS, start, goal, estimates, positions, name="Romania")

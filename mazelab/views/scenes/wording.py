"""The rules of a search and the entries of its frontier, as a model answer words them."""

from mazelab import searches
from mazelab.graph import Search
from mazelab.maze.maze import Maze
from mazelab.problems.places import GraphProblem
from mazelab.support.text import brief, number_text
from mazelab.views.scenes.choosing import problem_of
from mazelab.views.scenes.hand_trace import HandTrace, Waiting

BY_MOVES = "in the order of the moves"
AGAIN = "A vertex joins again whenever a cheaper way to it is found."
RULES: dict[Search, str] = {
    searches.dfs: (
        "The newest entry leaves first. Each neighbour that is not yet expanded joins, even if it "
        "is waiting already, with the first neighbour on top."
    ),
    searches.bfs: "The oldest entry leaves first. A vertex joins only once.",
    searches.ids: (
        "The newest entry leaves first, and the first neighbour goes on top. The limit is 1, then "
        "2, and so on. A vertex at that depth is tested for the goal and skipped. A vertex joins "
        "only from the vertex that first found it."
    ),
    searches.best: "The lowest estimate h leaves first. A vertex joins only once.",
    searches.dijkstra: f"The lowest cost so far, g, leaves first. {AGAIN}",
    searches.astar: f"The lowest f = g + h leaves first. {AGAIN}",
}
SEEN = {  # of any other search, only what its run shows is known
    "stack": "In this run the newest entry left first.",
    "queue": "In this run the oldest entry left first.",
    "heap": "In this run the lowest entry left first.",
    "unordered": "The order in which entries leave is not known, so theirs here means nothing.",
    "calls": "The search is recursive, so its call stack is listed, the innermost call first.",
    "unseen": (
        "No frontier was found in the search's variables, so the vertices that were seen and not "
        "expanded are listed, the oldest first."
    ),
}


def neighbour_order(hand: HandTrace) -> str:
    subject = hand.result.subject
    if isinstance(subject, Maze):
        return "in the order of " + ("floor, x and y" if subject.floors > 1 else "x, then y")
    if isinstance(problem_of(subject), GraphProblem):
        return GraphProblem.ties
    return BY_MOVES


def tie_order(hand: HandTrace) -> str:
    subject = hand.result.subject
    return neighbour_order(hand) if isinstance(subject, Maze) else problem_of(subject).ties


def rule_of(hand: HandTrace) -> str:
    """All that is needed to make the same trace, or as much of it as is known."""
    order = neighbour_order(hand)
    if order == BY_MOVES and (moves := problem_of(hand.result.subject).mover.move_names):
        order += f" ({brief(', '.join(moves), 120)})"
    if not hand.is_ours:
        seen = SEEN[hand.kind] if hand.expansions else "Nothing was expanded."
        if hand.is_partial:
            seen += " Some vertices come from elsewhere, so this is only a part of the frontier."
        has_no_ties = hand.kind in ("stack", "queue", "calls")
        ties = "" if has_no_ties else "; its rule for ties is not known"
        return f"{seen} The search is given neighbours {order}{ties}."
    if not hand.measure:
        return f"{RULES[hand.search]} Neighbours come {order}."
    if order == tie_order(hand):
        return f"{RULES[hand.search]} Ties go {order}."
    return f"{RULES[hand.search]} Ties go {tie_order(hand)}, and neighbours come {order}."


def entry_text(hand: HandTrace, waiting: Waiting) -> str:
    """Such as "B", "B: 7" or "B: 7=3+4", and in square brackets if it is outdated."""
    text = hand.name(waiting.vertex)
    if hand.measure:
        text += f": {number_text(waiting.priority)}"
    if hand.measure == "f":
        h = hand.space.graph.estimate(waiting.vertex)
        text += f"={number_text(waiting.g)}+{number_text(h)}"
    return f"[{text}]" if waiting.is_outdated else text


def ending_of(hand: HandTrace) -> str:
    result = hand.result
    if hand.trace.fault:
        return f"The search then stopped: {hand.trace.fault}"
    if not result.vertices:
        return result.space.why_no_path or "The search ends with no path."
    path = f"{' → '.join(map(hand.name, result.vertices))}, of length {number_text(result.length)}"
    if hand.goal_left:
        goal = hand.name(result.vertices[-1])
        return f"Then the goal {goal} leaves the frontier, and is not expanded. The path is {path}."
    return f"The search returns the path {path}."

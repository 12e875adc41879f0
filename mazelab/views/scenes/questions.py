"""The questions that a trace raises, with the reason why each wrong answer is wrong."""

from dataclasses import dataclass, field
from typing import Any

from mazelab.engine.tracing.trace import CURRENT, EXPANDED, FRONTIER
from mazelab.support.text import brief, number_text
from mazelab.views.scenes.hand_trace import Expansion, HandTrace, Waiting
from mazelab.views.scenes.wording import BY_MOVES, entry_text, neighbour_order, tie_order

DEAREST = 10**15  # a browser's numbers are exact up to about here
FIGURES = {"g": "g", "h": "h", "f": "f", "other": "priority"}
NUDGES = {
    "stack": "Which vertex joined the frontier last?",
    "queue": "Which vertex has been in the frontier longest?",
    "g": "Compare the costs so far, g, over the whole frontier.",
    "h": "Compare the estimates, h, over the whole frontier. Costs do not count.",
    "f": "Add g and h for each vertex in the frontier, and compare the sums.",
    "other": "Compare the priorities over the whole frontier.",
}


@dataclass(kw_only=True)
class Moment:
    """All that the student may see."""

    states: dict[int, int]  # of each vertex that has been met
    g: dict[int, Any]  # of each of those, if the search goes by it
    way: list[int]  # from the start to the current vertex
    order: list[int]  # the vertices expanded in this round
    round: int


@dataclass(kw_only=True)
class Choice:
    vertex: int
    figures: str
    reason: str  # why it is wrong, or why it is right


@dataclass(kw_only=True)
class Blank:
    """A cost to fill in."""

    name: str
    figures: str
    value: float
    tolerance: float
    slips: list[tuple[float, str]]  # likely wrong answers, and the reason for each
    reason: str  # for any other wrong answer


@dataclass(kw_only=True)
class Question:
    """It has choices, of which `answer` is the right vertex, or else blanks."""

    moment: Moment
    prompt: str
    hints: list[str]
    praise: str = ""  # for the blanks
    answer: int = -1
    choices: list[Choice] = field(default_factory=list)
    blanks: list[Blank] = field(default_factory=list)


class Examiner:
    """Goes through a trace, and asks for each vertex in turn and for the costs that it changes."""

    def __init__(self, hand: HandTrace) -> None:
        self.hand = hand
        self.name = hand.name
        self.graph = hand.space.graph
        self.has_costs = hand.measure in ("g", "f")
        expanded = [expansion.vertex for expansion in hand.expansions]
        self.reopens = len(set(expanded)) < len(expanded)
        self.questions: list[Question] = []
        self._begin(0)
        for expansion in hand.expansions:
            self._ask_for_vertex(expansion.vertex, expansion.round)
            self._expand(expansion)
        if hand.goal_left:
            self._ask_for_vertex(hand.result.vertices[-1], self.round)

    def _begin(self, round: int) -> None:
        self.round = round
        self.done: list[Expansion] = []  # in this round
        self.g: dict[int, Any] = {self.hand.space.start: 0} if self.has_costs else {}

    @property
    def waiting(self) -> dict[int, Waiting]:
        """The first entry of each vertex in the frontier, unless it is outdated."""
        if not self.done or self.hand.kind in ("calls", "unseen"):
            return {}
        first: dict[int, Waiting] = {}
        for entry in self.done[-1].frontier:
            if not entry.is_outdated:
                first.setdefault(entry.vertex, entry)
        return first

    @property
    def candidates(self) -> set[int]:
        """The vertices that may be next."""
        if not self.done:
            return {self.hand.space.start}
        if self.hand.kind not in ("calls", "unseen"):
            return set(self.waiting)
        expanded = {expansion.vertex for expansion in self.done}
        return {v for u in expanded for v in self.graph.neighbors(u)} - expanded

    def moment(self, current: Expansion | None = None) -> Moment:
        order = [expansion.vertex for expansion in self.done]
        states = dict.fromkeys(order, EXPANDED) | dict.fromkeys(self.candidates, FRONTIER)
        if current:
            states[current.vertex] = CURRENT
        return Moment(
            states=states,
            g=dict(self.g),
            way=self.hand.trace.way_back(current.step) if current else [],
            order=[*order, current.vertex] if current else order,
            round=self.round,
        )

    def _expand(self, expansion: Expansion) -> None:
        if expansion.round != self.round:
            self._begin(expansion.round)
        if self.has_costs and self.hand.is_ours:
            self._ask_for_costs(expansion)
        self.done.append(expansion)
        if self.has_costs:
            self.g |= {v: entry.g for v, entry in self.waiting.items()}

    # Which vertex is next?

    def _ask_for_vertex(self, answer: int, round: int) -> None:
        hand = self.hand
        vertices = self.candidates | {answer}
        if hand.trace.rounds:  # so that its being offered does not give a new round away
            vertices.add(hand.space.start)
        choices = [
            Choice(vertex=v, figures=self._figures(v), reason=self._reason(v, answer, round))
            for v in sorted(vertices, key=self._place_in_list)
        ]
        prompt = "Which vertex is expanded next?" if self.done else "Which vertex comes first?"
        if self.done and any(map(self.graph.is_goal, vertices)):
            prompt += " Pick the goal when its turn comes."
        self.questions.append(
            Question(
                moment=self.moment(),
                prompt=prompt,
                hints=self._hints(answer),
                answer=answer,
                choices=choices,
            )
        )

    def _place_in_list(self, v: int) -> Any:
        """Not the vertex of a state, which is a number that tells when it was met."""
        return v if tie_order(self.hand) == neighbour_order(self.hand) else self.name(v)

    def _figures(self, v: int) -> str:
        measure = self.hand.measure
        entry = self.waiting.get(v)
        if entry is None:
            return ""
        if measure is None:  # the scene does not say which move an edge is
            is_by_move = neighbour_order(self.hand) == BY_MOVES and entry.parent >= 0
            is_step = is_by_move and v in self.graph.neighbors(entry.parent)
            return brief(self.hand.space.moves([entry.parent, v])[0]) if is_step else ""
        if measure == "f":
            return f"g {number_text(entry.g)}, h {number_text(self.graph.estimate(v))}"
        return f"{FIGURES[measure]} {number_text(entry.priority)}"

    def _hints(self, answer: int) -> list[str]:
        hand = self.hand
        last = f"It is {self.name(answer)}."
        if not self.done:
            return [f"A search begins at the start. {last}"]
        nudge = NUDGES.get(hand.measure or hand.kind)
        if nudge is None or hand.kind == "unordered":
            return [last]
        if hand.trace.rounds and hand.is_ours:
            nudge += " Pass over any that is at the limit. If none is left, a new round begins."
        entries = ", ".join(entry_text(hand, entry) for entry in self.waiting.values()) or "empty"
        return [nudge, f"The frontier, the next to leave first: {entries}.", last]

    def _reason(self, v: int, answer: int, round: int) -> str:
        hand = self.hand
        name = self.name(v)
        waiting = self.waiting
        if v == answer:
            return self._praise(answer, round)
        if v not in self.candidates:
            return f"This round is not over, so it is too soon to begin again from {name}."
        if any(entry == waiting.get(v) for entry in self.done[-1].skipped):
            if hand.is_ours or self._is_at_limit(waiting[v]):
                return f"{name} is at the depth limit, so it is tested and skipped, not expanded."
            return f"{name} leaves the frontier now, but this search does not expand it."
        comparison = self._compare(waiting.get(v), waiting.get(answer))
        if self.graph.is_goal(v) and hand.goal_left:
            return f"The goal is recognised only when it leaves the frontier. {comparison}"
        return comparison

    def _is_at_limit(self, entry: Waiting) -> bool:
        """Is it a child of the latest expansion, and as many steps deep as this round's limit?"""
        trace = self.hand.trace
        latest = self.done[-1]
        if not trace.rounds or entry.parent != latest.vertex:
            return False
        _, limit = trace.rounds[latest.round]
        return limit == len(trace.way_back(latest.step))

    def _compare(self, wrong: Waiting | None, right: Waiting | None) -> str:
        hand = self.hand
        if wrong is None or right is None or hand.kind == "unordered":
            return "This search takes another vertex first."
        picked = self.name(wrong.vertex)
        better = self.name(right.vertex)
        if hand.measure:
            figure = f"{FIGURES[hand.measure]} = {number_text(wrong.priority)}"
            if right.priority != wrong.priority:
                return f"{picked} has {figure}, and {better} only {number_text(right.priority)}."
            ties = f"ties go {tie_order(hand)}" if hand.is_ours else f"this search takes {better}"
            return f"{picked} and {better} both have {figure}, and {ties}."
        if hand.is_ours and wrong.parent == right.parent:
            return (
                f"{picked} and {better} both joined from {self.name(right.parent)}. Neighbours "
                f"come {neighbour_order(hand)}, so {better} leaves first."
            )
        if hand.kind == "queue":
            return f"{better} joined before {picked}, and the oldest entry leaves first."
        if hand.kind == "stack":
            return f"{better} joined later than {picked}, and the newest entry leaves first."
        return f"This search takes {better} before {picked}."

    def _praise(self, v: int, round: int) -> str:
        hand = self.hand
        name = self.name(v)
        if not self.done:
            return f"Right: the search begins at {name}."
        if round != self.round:
            return f"Right: that round is over, and the next begins again at {name}."
        remark = f"Right: {name}."
        if hand.measure and v in self.waiting:
            priority = number_text(self.waiting[v].priority)
            remark = f"Right: {name}, with {FIGURES[hand.measure]} = {priority}."
        if skipped := self.done[-1].skipped:
            why = "At the limit" if hand.trace.rounds else "Outdated"
            is_known = hand.is_ours or all(map(self._is_at_limit, skipped))
            label = f"{why}, and so skipped" if is_known else "Skipped"
            remark += f" {label}: {', '.join(self.name(entry.vertex) for entry in skipped)}."
        return remark

    # What does each neighbour cost now?

    def _ask_for_costs(self, expansion: Expansion) -> None:
        """A neighbour that was expanded is left out, unless such a vertex is ever reopened."""
        u = expansion.vertex
        closed = {done.vertex for done in self.done}
        around = [
            v for v in self.graph.neighbors(u) if v != u and (self.reopens or v not in closed)
        ]
        if not around:
            return
        new = self.g | {entry.vertex: entry.g for entry in expansion.added}
        answers = ", ".join(f"{self.name(v)} {number_text(new[v])}" for v in around)
        praise = [f"Right: {answers}."]
        for old, entry in expansion.improved:
            praise.append(f"{self.name(entry.vertex)} is lowered from {number_text(old)}.")
        nudge = (
            f"Add the cost of each step to {number_text(self.g[u])}, the g of {self.name(u)}. "
            "If the neighbour has a lower g already, keep that."
        )
        self.questions.append(
            Question(
                moment=self.moment(expansion),
                prompt=f"Expand {self.name(u)}, whose g is {number_text(self.g[u])}. "
                "What is the g of each neighbour then?",
                hints=[nudge, f"They are {answers}."],
                praise=" ".join(praise),
                blanks=[self._blank(u, v, new[v]) for v in around],
            )
        )

    def _blank(self, u: int, v: int, value: Any) -> Blank:
        name = self.name(v)
        source = self.name(u)
        step = self.graph.cost(u, v)
        via = self.g[u] + step
        old = self.g.get(v)
        way = f"{number_text(self.g[u])} + {number_text(step)} = {number_text(via)}"
        slips = []
        if old is None:
            reason = f"{name}: add the step's cost, {number_text(step)}, to the g of {source}."
        else:
            reason = f"{name}: take the lower of its old g and the cost by way of {source}."
            by_way = f"By way of {source}, {name} costs {way}"
            slips.append((old, f"{by_way}, which is less than {number_text(old)}, so lower it."))
            slips.append((via, f"{by_way}, so it keeps the {number_text(old)} that it has."))
        slips.append((step, f"That is only the step to {name}. g counts from the start."))
        if self.hand.measure == "f":
            slips.append((value + self.graph.estimate(v), f"That is the f of {name}. Leave h out."))
        return Blank(
            name=name,
            figures=f"step {number_text(step)}",
            value=float(value),
            tolerance=0 if value == int(value) else min(0.01, float(value) / 100),
            slips=[(float(slip), why) for slip, why in slips if slip != value and slip < DEAREST],
            reason=reason,
        )

"""The table of a model answer: each vertex that is expanded, and the frontier after it."""

from typing import Any, NamedTuple

from mazelab.graph import Search
from mazelab.support.space import Searchable
from mazelab.support.text import number_text
from mazelab.views.drawing.tables import Table
from mazelab.views.scenes.hand_trace import Expansion, HandTrace, Waiting
from mazelab.views.scenes.wording import ending_of, entry_text, rule_of

FIGURES = {"g": "g", "h": "h", "f": "f=g+h", "other": "priority"}


class Entry(NamedTuple):
    """An entry in the frontier. A figure that the search does not go by is None."""

    state: Any
    g: Any = None
    h: Any = None
    f: Any = None
    priority: Any = None
    is_outdated: bool = False  # if so, it will be skipped


class TraceTable(Table):
    """A row for each expansion. The rows hold states and entries, and the cells their names."""

    def __init__(self, hand: HandTrace) -> None:
        self.hand = hand
        self.rule = rule_of(hand)
        self.ending = ending_of(hand)
        rows = [self._row(step, expansion) for step, expansion in enumerate(hand.expansions, 1)]
        caption = f"{self.ending} {hand.result.title}: {self.rule} {self.notation}"
        super().__init__(rows, caption.strip())
        self.headings = self.headings or ["step", "expanded", "frontier"]
        for heading in "improved", "skipped":
            if heading in self.headings and not any(row[heading] for row in rows):
                self.headings.remove(heading)

    def _row(self, step: int, expansion: Expansion) -> dict[str, Any]:
        row: dict[str, Any] = {"step": step}
        limits = [limit for _, limit in self.hand.trace.rounds]
        if None in limits:
            row["round"] = expansion.round + 1
        elif limits:
            row["limit"] = limits[expansion.round]
        return row | {
            "expanded": self.hand.state(expansion.vertex),
            "frontier": [self._entry(waiting) for waiting in expansion.frontier],
            "improved": [self._entry(waiting) for _, waiting in expansion.improved],
            "skipped": [self._entry(waiting) for waiting in expansion.skipped],
        }

    def _entry(self, waiting: Waiting) -> Entry:
        measure = self.hand.measure
        estimate = self.hand.space.graph.estimate
        return Entry(
            self.hand.state(waiting.vertex),
            g=waiting.g,
            h=estimate(waiting.vertex) if measure in ("h", "f") else None,
            f=waiting.priority if measure == "f" else None,
            priority=waiting.priority if measure else None,
            is_outdated=waiting.is_outdated,
        )

    @property
    def notation(self) -> str:
        """How to read an entry."""
        hand = self.hand
        parts = []
        if hand.measure:
            parts.append(f"An entry reads “vertex: {FIGURES[hand.measure]}”.")
        if any(w.is_outdated for expansion in hand.expansions for w in expansion.frontier):
            parts.append("An entry in square brackets is outdated, and is skipped when it leaves.")
        return " ".join(parts)

    def written(self) -> Table:
        """The same table, with text in place of states and entries."""
        rows = []
        for row, expansion in zip(self.rows, self.hand.expansions, strict=True):
            texts = {**row, **self._texts(expansion)}
            rows.append({heading: texts[heading] for heading in self.headings})
        table = Table(rows, self.caption)
        table.headings = self.headings
        return table

    def _texts(self, expansion: Expansion) -> dict[str, str]:
        hand = self.hand
        improved = (
            f"{hand.name(waiting.vertex)}: g {number_text(old)} → {number_text(waiting.g)}"
            for old, waiting in expansion.improved
        )
        return {
            "expanded": hand.name(expansion.vertex),
            "frontier": ", ".join(entry_text(hand, w) for w in expansion.frontier) or "empty",
            "improved": ", ".join(improved),
            "skipped": ", ".join(entry_text(hand, w) for w in expansion.skipped),
        }

    @property
    def cells(self) -> list[list[str]]:
        return self.written().cells

    @property
    def sides(self) -> list[str]:
        return self.written().sides

    def markup(self, cell: str) -> str:
        """A line may break after a comma, but not inside an entry."""
        return ", ".join(part.replace(" ", "&nbsp;") for part in super().markup(cell).split(", "))

    def to_csv(self) -> str:
        return self.written().to_csv()


def trace_table(subject: Searchable, search: str | Search = "astar", **options: Any) -> TraceTable:
    """Trace a search as on paper, for up to 500 expansions. It takes the options of `solve`.

    >>> from mazelab import GraphProblem
    >>> graph = GraphProblem({"S": {"A": 1, "G": 4}, "A": {"G": 2}}, "S", "G")
    >>> last = trace_table(graph, "dijkstra").rows[-1]
    >>> last["expanded"], [(entry.state, entry.g) for entry in last["frontier"]]
    ('A', [('G', 3), ('G', 4)])
    """
    return TraceTable(HandTrace(subject, search, **options))

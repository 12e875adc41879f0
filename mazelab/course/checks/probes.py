"""Questions about how a search is written, each answered by trying it on a graph made to tell."""

import heapq
import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from types import CodeType, FrameType
from typing import Any

from mazelab.course.checks.attempt import Attempt
from mazelab.course.checks.kind import Kind
from mazelab.course.checks.rules import ANSWER_RULES, first_broken, working_rules
from mazelab.course.checks.trial import Trial
from mazelab.course.checks.trials import corridor, floor, trees
from mazelab.graph import Search

HEAP_FUNCTIONS = heapq.heappush, heapq.heappop, heapq.heapify, heapq.heappushpop, heapq.heapreplace


class Calls:
    """A profile function, which notes what a search calls."""

    def __init__(self) -> None:
        self.functions: set[CodeType] = set()  # those written in Python
        self.uses_heap = False
        self.depth = 0
        self.deepest = 0

    def __call__(self, frame: FrameType, event: str, arg: Any) -> None:
        if event == "c_call":
            self.uses_heap |= arg in HEAP_FUNCTIONS
        elif event == "call":
            self.functions.add(frame.f_code)
            self.depth += 1
            self.deepest = max(self.deepest, self.depth)
        elif event == "return":
            self.depth -= 1


class Probes:
    """In these graphs S is the start and G the goal, and there are no estimates."""

    def __init__(self, search: Search, kind: Kind) -> None:
        self.search = search
        self.kind = kind
        self.has_hung = False

    def run(self, trial: Trial) -> Attempt:
        attempt = Attempt(self.search, self.kind, trial)
        self.has_hung |= attempt.hung
        return attempt

    def _both_ways(self, letters: str, costs: dict[str, int]) -> Iterator[tuple[str, str]]:
        """What it expands and what it returns, with ties falling one way and then the other."""
        for order in letters, letters[::-1]:
            if self.has_hung:
                yield "", ""
                continue
            trial = Trial.of_letters(order, costs)
            attempt = self.run(trial if self.kind.weighs else trial.unweighted)
            expanded = "".join(order[u] for u in attempt.first_expansion)
            yield expanded, "".join(order[u] for u in attempt.path)

    @cached_property
    def in_a_corridor(self) -> Attempt:
        return self.run(corridor(6))

    @cached_property
    def on_a_floor(self) -> Attempt:
        return self.run(floor(13, 7, (2, 3), (10, 3)))

    @cached_property
    def calls(self) -> Calls:
        """Along a corridor of 40."""
        calls = Calls()

        def profiled(graph: Any, start: int) -> list[int]:
            outer = sys.getprofile()
            sys.setprofile(calls)
            try:
                return self.search(graph, start)
            finally:
                sys.setprofile(outer)

        Attempt(profiled, self.kind, corridor(40))
        return calls

    @cached_property
    def is_right_on_trees(self) -> bool:
        rules = ANSWER_RULES + working_rules(self.kind)
        attempts = map(self.run, trees(self.kind.weighs))
        return not self.has_hung and not any(first_broken(rules, each) for each in attempts)

    @property
    def stops_on_sight(self) -> bool:
        """Does it take the goal as soon as it sees it, though a cheaper vertex waits?"""
        tried = self._both_ways("SAGB", {"SA": 1, "SG": 5, "SB": 9})
        return all(each == ("S", "SG") for each in tried)

    @property
    def tests_on_joining(self) -> bool:
        """Does a breadth-first search stop in the middle of the layer before the goal's?"""
        tried = self._both_ways("SABG", {"SA": 1, "SB": 1, "AG": 1})
        return any(expanded == "SA" for expanded, _ in tried)

    @property
    def explores_all(self) -> bool:
        tried = self._both_ways("SGABC", {"SG": 1, "SA": 1, "AB": 1, "BC": 1})
        return all("C" in expanded for expanded, _ in tried)

    @property
    def expands_the_goal(self) -> bool:
        return any("G" in expanded for expanded, _ in self._both_ways("SG", {"SG": 1}))

    @property
    def overwrites_parents(self) -> bool:
        tried = self._both_ways("SABG", {"SA": 1, "SB": 2, "AB": 5, "BG": 1})
        return any(path == "SABG" for _, path in tried)

    @cached_property
    def _with_a_cheaper_way(self) -> tuple[str, str]:
        """B joins the frontier behind C, and then proves to belong in front of it."""
        return next(self._both_ways("SACBG", {"SA": 1, "SB": 5, "AB": 1, "SC": 3, "BG": 9}))

    @property
    def keeps_old_priority(self) -> bool:
        return self._with_a_cheaper_way[0].startswith("SACB")

    @property
    def keeps_old_parent(self) -> bool:
        return self._with_a_cheaper_way[1] == "SBG"

    @property
    def misses_a_goal(self) -> bool:
        """Does it lose the way to a goal when there is a second, which nothing leads to?"""
        found = []
        for order in () if self.has_hung else ("SABGX", "XSABG"):
            trial = Trial.of_letters(order, dict.fromkeys(["SA", "AS", "AB", "BA", "BG", "GB"], 1))
            attempt = self.run(replace(trial, goals=trial.goals | {order.index("X")}))
            if attempt.error or not self.run(trial).path:
                return False
            found.append(bool(attempt.path))
        return found.count(True) == 1

    @property
    def enters_once_a_round(self) -> bool:
        """Does it pass by a short way to B, once the same round has been there by a long way?"""
        costs = dict.fromkeys(["SA", "AB", "SB", "BC", "CG"], 1)
        return any(path == "SABCG" for _, path in self._both_ways("SABCG", costs))

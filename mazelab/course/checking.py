"""`check` tries a student's search on many mazes and graphs, and explains the first failure."""

from collections.abc import Iterable
from dataclasses import replace

from mazelab.course.checks import causes, rules
from mazelab.course.checks.attempt import Attempt
from mazelab.course.checks.example import Example
from mazelab.course.checks.guard import own_limits
from mazelab.course.checks.habits import REOPENING, Habit, habits_called, remarks
from mazelab.course.checks.kind import kind_called
from mazelab.course.checks.probes import Probes
from mazelab.course.checks.rules import ANSWER_RULES, Rule, first_broken, working_rules
from mazelab.course.checks.shrinking import shrink
from mazelab.course.checks.trials import SIMPLEST, trials_for
from mazelab.course.verdict import NOT_DONE, Verdict
from mazelab.graph import Search

TINY = 6  # vertices, among which even a wasteful search ends within its limit


@own_limits()
def check(
    search: Search, like: str, *, habit: str | Iterable[str] = (), whole_costs: bool = False
) -> Verdict:
    """Does the function behave like "dfs", "bfs", "ids", "best", "dijkstra", "astar",
    "bidirectional" or "idastar"? Any order of neighbours, and any way with ties, is accepted.

    `habit` asks for one way of writing it, or for several, such as "recursion" or "no heap".
    `whole_costs` keeps every cost a whole number from 1 to 9.
    """
    kind = kind_called(like)
    habits = habits_called(habit, kind)
    if search is ...:
        return NOT_DONE
    if not callable(search):
        raise TypeError("check takes the function itself, as in check(my_search, like='bfs')")
    return Examination(Probes(search, kind), habits).verdict(whole_costs)


class Examination:
    """One search's way through the trials, and the verdict that it earns."""

    def __init__(self, probes: Probes, habits: list[Habit]) -> None:
        self.probes = probes
        self.habits = habits
        self.passed: list[Attempt] = []  # those whose answers were right
        self.habit_rules = {habit.rule: habit for habit in habits if habit.rule}
        self.containers = causes.lasting_containers(probes.search)
        self.sizes_before = {name: len(held) for name, held in self.containers.items()}

    def verdict(self, whole_costs: bool) -> Verdict:
        """A wrong answer is the most telling fault, so the trials go on after any other."""
        probes = self.probes
        if probes.kind.order == "both ends":  # it may count steps, or add up costs
            if probes.in_a_corridor.hung:
                return self._failure(probes.in_a_corridor, ANSWER_RULES)
            probes.kind = replace(probes.kind, weighs=probes.in_a_corridor.graph.asked_cost)
        working = [*working_rules(probes.kind), *self.habit_rules]
        misworked = None
        for trial in trials_for(probes.kind, whole_costs, REOPENING in self.habits):
            attempt = probes.run(trial)
            if attempt.returned is ... or isinstance(attempt.error, NotImplementedError):
                return NOT_DONE
            if misworked and attempt.ran_over and trial.size > TINY:
                continue  # it may only be slow, for the reason that is already known
            if first_broken(ANSWER_RULES, attempt):
                return self._failure(attempt, ANSWER_RULES)
            if misworked is None and first_broken(working, attempt):
                misworked = attempt
            self.passed.append(attempt)
        if misworked:
            return self._failure(misworked, working)
        if probes.kind.order == "both ends":
            if first_broken(ANSWER_RULES, probes.on_a_floor):
                return self._failure(probes.on_a_floor, ANSWER_RULES)
            if rules.meets_in_the_middle(probes.on_a_floor):
                return self._failure(probes.on_a_floor, [rules.meets_in_the_middle])
        return self._success()

    def _success(self) -> Verdict:
        title = self.probes.kind.title
        praise = f"It behaves like {title} on all {len(self.passed):,} mazes and graphs"
        for habit in self.habits:
            if not habit.is_kept(self.probes):
                return Verdict("Not yet", f"{praise}, but this exercise asks for {habit.request}.")
        lines = [f"{praise}.", *remarks(self.probes, self.passed)]
        if any(attempt.printed for attempt in self.passed):
            lines.append("What it printed is left out.")
        return Verdict("Passed", "\n".join(lines))

    def _failure(self, attempt: Attempt, among: list[Rule]) -> Verdict:
        broken = first_broken(among, attempt)
        assert broken is not None
        is_answer = among is ANSWER_RULES
        if broken is not rules.meets_in_the_middle:
            attempt = self._shrunk(attempt, broken, among)
        fault = broken(attempt)
        assert fault is not None
        step = fault.step
        lines = [fault.text]
        if not is_answer:
            lines.insert(0, "Its paths are right, but the way in which it finds them is not.")
        elif broken is rules.answers:
            lines.append(causes.what_it_returned(attempt))
        elif broken is rules.finds_a_path:
            lines.append(causes.loose_end(attempt))
        elif broken is rules.is_shortest:
            earlier = first_broken(working_rules(attempt.kind), attempt)
            misstep = earlier(attempt) if earlier else None
            lines.append(misstep.text if misstep else causes.wrong_turn(attempt))
            step = misstep.step if misstep else None
        if broken in self.habit_rules:
            lines.append(f"This exercise asks for {self.habit_rules[broken].request}.")
        else:
            lines += self._causes(attempt, broken)
        example = Example(attempt, step, shows_right_path=is_answer)
        return Verdict("Not yet", "\n".join(filter(None, lines)), example, attempt.printed)

    def _causes(self, attempt: Attempt, broken: Rule) -> list[str]:
        """Probes cannot be trusted on a search that remembers its earlier calls."""
        probes = self.probes
        left_over = list(causes.left_over(self.containers, self.sizes_before))
        if not probes.has_hung and first_broken(ANSWER_RULES, probes.run(SIMPLEST)):
            if left_over:
                return left_over
            if self.passed:
                return [
                    "It now fails on a maze that it solved a moment ago, so it seems to keep "
                    "something from one call to the next. Begin each call afresh."
                ]
        return [*causes.causes(attempt, broken, probes), *left_over]

    def _shrunk(self, attempt: Attempt, broken: Rule, among: list[Rule]) -> Attempt:
        all_rules = among if among is ANSWER_RULES else ANSWER_RULES + among

        def still_fails(other: Attempt) -> bool:
            return _nature(other) == _nature(attempt) and first_broken(all_rules, other) is broken

        return shrink(attempt, self.probes.run, still_fails)


def _nature(attempt: Attempt) -> tuple[type, bool, bool]:
    """What shrinking must not change, or it could end at another mistake than it began with."""
    trial = attempt.trial
    return type(attempt.error), bool(trial.right_path), trial.start in trial.goals

"""Mutate right searches mechanically, and compare `check`'s verdicts with networkx's answers.

`python -m tests.mutants` tries every mutant. tests/test_mutants.py tries a sample.
"""

import ast
import copy
import inspect
import random
import sys
from collections import Counter
from dataclasses import dataclass
from functools import cache
from types import FunctionType

import networkx as nx

from mazelab import GraphProblem, check, searches, solve
from mazelab.course.checks import attempt
from mazelab.variations import textbook_ids
from tests import students

ORIGINALS = [  # a function, the kind of its search, and whether that adds up costs
    (searches.dfs, "dfs", False),
    (students.dfs_recursive_eastwards, "dfs", False),
    (students.dfs_by_peeking, "dfs", False),
    (searches.bfs, "bfs", False),
    (students.bfs_with_dicts, "bfs", False),
    (students.bfs_by_layers, "bfs", False),
    (searches.ids, "ids", False),
    (textbook_ids, "ids", False),
    (searches.best, "best", False),
    (searches.dijkstra, "dijkstra", True),
    (students.dijkstra_of_everything, "dijkstra", True),
    (searches.astar, "astar", True),
    (students.astar_with_nodes, "astar", True),
    (students.astar_towards_the_goal, "astar", True),
    (students.ida_star, "idastar", True),
    (students.bidirectional, "bidirectional", False),
    (students.bidirectional_dijkstra, "bidirectional", True),
]
OPERATORS = [
    [ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq],
    [ast.In, ast.NotIn],
    [ast.Add, ast.Sub, ast.Mult],
    [ast.And, ast.Or],
]
NAMES = [
    ["u", "v", "start"],
    ["min", "max"],
    ["all", "any"],
    ["g", "h"],
    ["pop", "popleft"],
    ["append", "appendleft"],
    ["neighbors", "predecessors"],
]


def others(groups, one):
    return [other for group in groups if one in group for other in group if other != one]


def changed(node, **fields):
    node = copy.copy(node)
    vars(node).update(fields)
    return node


def replacements(node):
    """Each small change to this node."""
    match node:
        case ast.Compare(ops=[op]):
            yield from (changed(node, ops=[new()]) for new in others(OPERATORS, type(op)))
        case ast.BinOp() | ast.BoolOp():
            yield from (changed(node, op=new()) for new in others(OPERATORS, type(node.op)))
            yield from getattr(node, "values", None) or [node.left, node.right]
        case ast.UnaryOp():
            yield node.operand
        case ast.Constant(value=bool()):
            yield ast.Constant(not node.value)
        case ast.Constant(value=int()):
            yield from (ast.Constant(node.value + change) for change in (-1, 1))
        case ast.Name(ctx=ast.Load()):
            yield from (changed(node, id=new) for new in others(NAMES, node.id))
        case ast.Attribute():
            yield from (changed(node, attr=new) for new in others(NAMES, node.attr))
        case ast.Call(func=ast.Attribute(attr="cost" | "estimate")):
            yield from map(ast.Constant, (0, 1))
            yield ast.Call(ast.Name("int", ast.Load()), [node], [])
            yield ast.BinOp(node, ast.Mult(), ast.Constant(1.01))
            if len(node.args) == 2:
                yield changed(node, args=node.args[::-1])
        case ast.If():
            yield from (changed(node, test=ast.Constant(truth)) for truth in (True, False))
        case ast.For():
            yield changed(node, body=[*node.body, ast.Break()])
        case ast.Continue():
            yield from (ast.Break(), ast.Pass())
        case ast.Assign(targets=[ast.Tuple() as names], value=ast.Tuple() as values):
            pairs = zip(names.elts, values.elts, strict=True)
            yield from (changed(node, targets=[name], value=value) for name, value in pairs)
        case ast.Assign() | ast.Expr(value=ast.Call()) | ast.Return():
            yield ast.Pass()


class Replace(ast.NodeTransformer):
    def __init__(self, old, new):
        self.old = old
        self.new = new

    def visit(self, node):
        return self.new if node is self.old else self.generic_visit(node)


@dataclass
class Mutant:
    original: FunctionType
    like: str
    weighs: bool
    tree: ast.AST
    old: ast.AST
    new: ast.AST

    def search(self):
        tree, old, new = copy.deepcopy((self.tree, self.old, self.new))
        source = ast.unparse(ast.fix_missing_locations(Replace(old, new).visit(tree)))
        names = dict(self.original.__globals__)
        exec(compile(source, "<mutant>", "exec"), names)
        function = names[self.original.__qualname__]
        return function(None) if "slip" in inspect.signature(function).parameters else function

    def __str__(self):
        old, new = (ast.unparse(ast.fix_missing_locations(n)) for n in (self.old, self.new))
        return f"{self.original.__qualname__}, line {self.old.lineno}: {old[:60]!r} to {new[:60]!r}"


@cache
def mutants():
    found = []
    for original, like, weighs in ORIGINALS:
        tree = ast.parse(inspect.getsource(original))
        is_factory = "slip" in inspect.signature(original).parameters
        for old in ast.walk(tree.body[0].body[-2] if is_factory else tree):
            found += [Mutant(original, like, weighs, tree, old, new) for new in replacements(old)]
    return found


@cache
def case(seed, largest):
    """A random graph that owes nothing to the checker's trials, and networkx's distances on it."""
    rng = random.Random(seed)
    size = rng.randint(1, largest)
    edges = int(size * rng.uniform(0.8, 2.2 if seed % 2 else 1.5))
    graph = nx.gnm_random_graph(size, edges, seed, directed=seed % 2).to_directed()
    costs = rng.choice([[1], range(1, 6), range(20), [n / 8 for n in range(1, 30)]])
    for _, _, edge in graph.edges(data=True):
        edge["weight"] = rng.choice(costs)
    start = rng.randrange(size)
    goals = set(rng.choices(range(size), k=rng.choice([1, 1, 2, 3])))
    cost = nx.multi_source_dijkstra_path_length(graph.reverse(), goals)
    steps = nx.multi_source_dijkstra_path_length(graph.reverse(), goals, weight=lambda *_: 1)
    share = rng.choice([0, 0.5, 1])
    estimates = {u: share * cost.get(u, 1000) for u in graph}
    return GraphProblem(graph, start, goals, estimates), cost.get(start), steps.get(start)


def differs_from_networkx(mutant, cases):
    search = mutant.search()
    for seed in range(cases):
        problem, cost, steps = case(seed, 9 if mutant.like in ("ids", "idastar") else 20)
        try:
            result = solve(problem, search)
        except Exception:
            return True
        if bool(result.path) != (steps is not None):
            return True
        if result.path and mutant.like not in ("dfs", "best"):
            is_cheapest = result.length == cost
            is_fewest = len(result.moves) == steps
            if not (is_cheapest if mutant.weighs else is_fewest):
                return True
    return False


def fate(mutant, cases):
    if not check(mutant.search(), mutant.like):
        return "caught"
    return "missed" if differs_from_networkx(mutant, cases) else "passed, and agrees"


if __name__ == "__main__":
    attempt.PATIENCE = 0.3  # seconds, for the many mutants that hang
    tally = Counter()
    for mutant in mutants():
        outcome = fate(mutant, cases=int(sys.argv[1]) if sys.argv[1:] else 2000)
        tally[outcome] += 1
        if outcome != "caught":
            print(outcome, mutant, sep=": ", flush=True)
    print(dict(tally))

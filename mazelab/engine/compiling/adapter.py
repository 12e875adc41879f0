"""Points a search's source at the stand-ins. Its containers change, but never its logic."""

# mypy: disable-error-code="no-untyped-def"

import ast
from pathlib import Path

import numpy as np

from mazelab.engine.compiling import graph as graph  # importing it gives GraphArrays its methods
from mazelab.engine.compiling.extending import borrowed, inline, variables
from mazelab.engine.compiling.frontier import heappop, heappush, new_frontier


@inline
def _reversed(steps):
    return range(steps.stop - 1, steps.start - 1, -1)


FILES = sorted(Path(__file__).parent.glob("*.py"))
GLOBALS = {
    "borrowed": borrowed,
    "heappop": heappop,
    "heappush": heappush,
    "new_frontier": new_frontier,
    "np": np,
    "reversed": _reversed,
    "variables": variables,
}


def rewrite(search: ast.FunctionDef) -> ast.FunctionDef:
    search.body.insert(0, ast.parse("graph = borrowed(graph)").body[0])
    return _Rewriter().visit(search)


class _Rewriter(ast.NodeTransformer):
    def visit_Assign(self, node):
        """`frontier = [entry]` and `frontier = deque([entry])` make a Frontier."""
        match node.targets, node.value:
            case [ast.Name("frontier")], ast.List([entry]) | ast.Call(args=[ast.List([entry])]):
                made = f"new_frontier(graph, variables(), {ast.unparse(entry)})"
                node.value = _expression(made)
        return self.generic_visit(node)

    def visit_While(self, node):
        """`while frontier` also ends when the search is told to stop."""
        match node.test:
            case ast.Name("frontier"):
                node.test = _expression("frontier.has_more()")
        return self.generic_visit(node)

    def visit_For(self, node):
        """`for v in graph.neighbors(u)` goes over the steps that leave u, and finds each v."""
        node.target = ast.Name("step", ast.Store())
        node.body.insert(0, ast.parse("v = graph.end_of(u, step)").body[0])
        return self.generic_visit(node)

    def visit_Call(self, node):
        match ast.unparse(node):
            case "graph.neighbors(u)":
                return _expression("graph.expand(u)")
            case "graph.cost(u, v)":
                return _expression("graph.cost_of(step, v)")
        return self.generic_visit(node)

    def visit_Return(self, node):
        """A path is handed back as an array."""
        match node.value:
            case ast.List([]):
                node.value = _expression("np.empty(0, np.int64)")
            case path:
                node.value = _expression(f"np.array({ast.unparse(path)})")
        return node


def _expression(source: str) -> ast.expr:
    return ast.parse(source, mode="eval").body

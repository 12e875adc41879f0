"""The drawing of anything that can end a cell: a maze, a result, a graph or a state."""

from collections.abc import Sequence
from typing import Any

from mazelab.engine.tracing.trace import EXPANDED
from mazelab.maze.maze import Maze
from mazelab.problems.created import CreatedGraph
from mazelab.problems.farmer import Banks
from mazelab.problems.places import GraphProblem
from mazelab.problems.problem import Problem
from mazelab.problems.puzzle import Board
from mazelab.solving import Result
from mazelab.support.space import Space
from mazelab.support.text import brief, quoted
from mazelab.views.drawing import palette
from mazelab.views.drawing.images import Still
from mazelab.views.drawing.shapes import Drawing, fitted, in_rows, paragraph, stack, words
from mazelab.views.scenes import states
from mazelab.views.scenes.choosing import problem_of, whole_scene
from mazelab.views.scenes.legend import legend_drawing, swatches
from mazelab.views.scenes.maze import MazeScene
from mazelab.views.scenes.notes import estimate_notes
from mazelab.views.scenes.scene import Scene

PAGE = 860  # pixels across a notebook's page


def still_of(thing: Any) -> Still:
    """A chart as it is, and anything else as a drawing."""
    return thing if hasattr(thing, "figure") else drawing_of(thing)


def drawing_of(thing: Any) -> Drawing:
    match thing:
        case Drawing():
            return thing
        case Maze():
            scene = MazeScene(thing)
            parts = [scene.drawing(), legend_drawing(scene.legend(), PAGE)]
        case Result():
            parts = _result(thing)
        case CreatedGraph():
            space = thing.as_created() if thing.is_whole else None
            parts = [words(brief(thing, 90), 15, bold=True), _graph(thing, space)]
        case GraphProblem():
            parts = [_graph(thing, thing.space())]
        case Banks():
            parts = [states.river(thing)]
        case Board():
            parts = [states.board(thing)]
        case _:
            raise TypeError(f"there is no picture of {quoted(thing)}")
    return stack(*parts, text=repr(thing))


def side_by_side(*results: Result, columns: int = 3) -> Drawing:
    """The final pictures of several searches, in rows, under one legend."""
    width = PAGE / min(columns, len(results)) - 14
    panels = []
    legend = swatches("expanded", "path")
    for result in results:
        scene = whole_scene(result.subject, result.space, bounds=(width - 20, 300), axes=False)
        if scene:
            legend |= scene.legend(result.vertices)
        final = (
            _final(scene, result)
            if scene
            else strip(problem_of(result.subject), result.path, width)
        )
        figures = words(f"{result.outcome}, {result.expanded:,} expanded", 13)
        panels.append(
            stack(words(result.title, bold=True), figures, fitted(final, width, 620), gap=0)
        )
    rows = in_rows(panels, columns)
    return stack(*rows, legend_drawing(legend, PAGE), text="\n".join(map(repr, results)))


def _final(scene: Scene, result: Result) -> Drawing:
    """A path that no search had to find has no estimates: a check may be about other ones."""
    expanded = scene.states(result.was_expanded, EXPANDED)
    notes = estimate_notes(scene) if result.expanded else {}
    return scene.drawing(expanded, scene.path(result.vertices), notes=notes)


def _result(result: Result) -> list[Drawing]:
    parts = [words(result.summary, 15, bold=True)]
    if result.space.why_no_path:
        parts.append(paragraph(result.space.why_no_path))
    scene = whole_scene(result.subject, result.space)
    if scene is None:
        return [*parts, strip(problem_of(result.subject), result.path)]
    legend = swatches("expanded", "path") if result.expanded else swatches("path")
    final = fitted(_final(scene, result), PAGE, 620)
    legend |= scene.legend(result.vertices)
    return [*parts, final, legend_drawing(legend, max(final.width, 420))]


def _graph(subject: Any, space: Space | None) -> Drawing:
    scene = whole_scene(subject, space) if space else None
    if scene:
        return fitted(scene.drawing(notes=estimate_notes(scene)), PAGE, 620)
    if isinstance(subject, CreatedGraph):
        first = [subject.state(v) for v in range(min(12, subject.vertex_count))]
    else:
        first = subject.places[:12]
    remark = words(f"Too large to draw. These are its first {len(first)}.", 13, palette.MUTED)
    return stack(strip(problem_of(subject), first, labels=[""] * len(first)), remark)


def strip(
    problem: Problem, path: Sequence[Any], width: float = PAGE, labels: Sequence[str] = ()
) -> Drawing:
    """States in rows, numbered unless they have labels. Of a long path, only the two ends."""

    def tile(i: int) -> Drawing:
        label = words(labels[i] if labels else f"{i:,}", 12, palette.MUTED)
        return stack(states.small_drawing(problem, path[i]), label, gap=0)

    if not path:
        return Drawing(1, 1)
    count = len(path)
    if count <= 36:
        tiles = list(map(tile, range(count)))
    else:
        tiles = [*map(tile, range(17)), words("…", 24), *map(tile, range(count - 18, count))]
    each = max(1, int(width // (max(tile.width for tile in tiles) + 14)))
    return stack(*in_rows(tiles, each))

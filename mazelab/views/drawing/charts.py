"""Charts and tables of plain Python numbers. The text of each holds its figures.

matplotlib is imported only to make one, so that `from mazelab import *` works without it.
"""

from collections.abc import Mapping, Sequence
from itertools import cycle
from numbers import Real
from typing import Any

import numpy as np

from mazelab.searches import SEARCHES
from mazelab.support.display import Pictured
from mazelab.views.drawing import palette
from mazelab.views.drawing.tables import number

Series = Mapping[Any, Any]  # a y, or a list of samples of y, for each x
LOOKS = list(zip(palette.SERIES, "os^Dvx", ["-", "--", "-", "-.", "-", ":"], strict=True))


class Chart(Pictured):
    def __init__(self, panels: int, height: float = 3.6) -> None:
        from matplotlib.figure import Figure

        from mazelab.views.drawing.painting import DPI

        size = min(9, 3 + 3.6 * panels), height
        self.figure = Figure(figsize=size, dpi=DPI, layout="constrained")
        self.panels: list[Any] = list(self.figure.subplots(1, panels, squeeze=False)[0])
        self.lines: list[str] = []
        for axes in self.panels:
            axes.spines[["top", "right"]].set_visible(False)
            axes.set_axisbelow(True)

    def __repr__(self) -> str:
        return "\n".join(self.lines)


def line_chart(x: str, panels: Mapping[str, Mapping[str, Series]], log: str = "") -> Chart:
    """A panel for each y label, and in it a line for each name. `log` may hold "x" and "y".

    Where there are samples, the line is their median and the band holds the middle 80%.
    """
    from matplotlib.ticker import MaxNLocator

    chart = Chart(len(panels))
    names = list(dict.fromkeys(name for lines in panels.values() for name in lines))
    for axes, (label, lines) in zip(chart.panels, panels.items(), strict=True):
        for name, series in lines.items():
            colour, marker, dashes = _looks(name, names)
            low, middle, high = np.transpose(
                [np.percentile(y, (10, 50, 90)) for y in series.values()]
            )
            axes.fill_between(list(series), low, high, color=colour, alpha=0.18, lw=0)
            axes.plot(
                list(series), middle, c=colour, marker=marker, ls=dashes, ms=5, label=_text(name)
            )
            chart.lines.append(f"{label}, {name}: {' '.join(map(number, middle))}")
        axes.grid(color="#e6eaee")
        axes.xaxis.set_major_locator(MaxNLocator("auto", integer=True, steps=[1, 2, 5, 10]))
        axes.set(xlabel=_text(x), ylabel=_text(label), **{f"{axis}scale": "log" for axis in log})
        if "y" not in log:
            axes.set_ylim(bottom=0)
        _plain_numbers(axes.xaxis, axes.yaxis)
    if len(names) > 1:
        keys = {line.get_label(): line for axes in chart.panels for line in axes.lines}
        place: dict[str, Any] = {
            "loc": "outside upper center",
            "ncols": 6 if len(panels) > 1 else 3,
        }
        chart.figure.legend(keys.values(), keys, frameon=False, **place)
    return chart


def bar_chart(x: str, y: str, heights: Series) -> Chart:
    chart = Chart(1, 3.2)
    (axes,) = chart.panels
    if all(isinstance(key, Real) for key in heights):
        places = [float(key) for key in heights]
        gap = min(np.diff(sorted(places)), default=1)
    else:
        places = list(range(len(heights)))
        gap = 1
        axes.set_xticks(places, map(_text, heights))
    axes.bar(places, list(heights.values()), 0.8 * gap, color=palette.PORTAL, ec=palette.PORTAL)
    axes.set(xlabel=_text(x), ylabel=_text(y))
    axes.grid(axis="y", color="#e6eaee")
    _plain_numbers(axes.yaxis)
    chart.lines.append(f"{y} by {x}: {' '.join(map(number, heights.values()))}")
    return chart


def spread_chart(panels: Mapping[str, Mapping[str, Sequence[float]]]) -> Chart:
    """A dot for every sample and a bar at the median, on a logarithmic scale."""
    chart = Chart(len(panels), 3.3)
    jitter = np.random.RandomState(0)
    for axes, (label, samples) in zip(chart.panels, panels.items(), strict=True):
        for i, (name, values) in enumerate(samples.items()):
            heights = i + jitter.uniform(-0.27, 0.27, len(values))
            axes.scatter(values, heights, 9, _looks(name, list(samples))[0], alpha=0.35, lw=0)
            axes.plot([np.median(values)] * 2, [i - 0.4, i + 0.4], color=palette.INK, lw=2.5)
        axes.set_yticks(range(len(samples)), map(_text, samples))
        axes.set(xlabel=_text(label), xscale="log", ylim=(len(samples) - 0.4, -0.6))
        axes.grid(axis="x", color="#e6eaee")
        _plain_numbers(axes.xaxis)
        medians = (f"{name} {number(np.median(values))}" for name, values in samples.items())
        chart.lines.append(f"median {label}: {', '.join(medians)}")
    return chart


def ratio_chart(panels: Mapping[str, Mapping[str, Series]]) -> Chart:
    """For each title, a grid of ratios [row][column]: blue below 1, white at 1, red above."""
    from matplotlib.colors import LogNorm

    chart = Chart(len(panels), 1.1 + 0.3 * max(map(len, panels.values())))
    for axes, (title, rows) in zip(chart.panels, panels.items(), strict=True):
        grid = np.array([list(row.values()) for row in rows.values()], float)
        axes.imshow(grid, cmap="RdBu_r", norm=LogNorm(1 / 12, 12, clip=True), aspect="auto")
        for (y, x), ratio in np.ndenumerate(grid):
            ink = palette.PAPER if ratio > 4.5 or ratio < 0.22 else palette.INK
            text = "no path" if np.isnan(ratio) else number(ratio)
            axes.text(x, y, text, ha="center", va="center", color=ink)
        axes.set_xticks(range(grid.shape[1]), map(_text, next(iter(rows.values()))))
        axes.set_yticks(range(len(rows)), map(_text, rows) if axes is chart.panels[0] else [])
        axes.tick_params(length=0, labeltop=True, labelbottom=False)
        axes.spines[:].set_visible(False)
        axes.set_title(_text(title), weight="bold", size=11)
        chart.lines += [
            f"{title}, {name}: {' '.join(map(number, row))}"
            for name, row in zip(rows, grid, strict=True)
        ]
    return chart


def _looks(name: str, names: list[str]) -> tuple[str, str, str]:
    """A search keeps its colour, marker and dashes from chart to chart."""
    order = list(SEARCHES) if set(names) <= set(SEARCHES) else names
    return dict(zip(order, cycle(LOOKS)))[name]


def _text(label: Any) -> str:
    """Matplotlib would read $...$ as mathematics."""
    return str(label).replace("$", r"\$")


def _plain_numbers(*axes: Any) -> None:
    from matplotlib.ticker import FuncFormatter, NullFormatter

    plain = FuncFormatter(lambda value, _: f"{value:,.10g}")
    for axis in axes:
        low, high = sorted(axis.get_view_interval())
        axis.set_major_formatter(plain)
        is_short = axis.get_scale() == "log" and high < 12 * low
        axis.set_minor_formatter(plain if is_short else NullFormatter())

"""Running a notebook, and turning each of its views into a player that needs no Python."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat.v4 import new_output
from traitlets.config import Config

from mazelab.course.answers import WIDGET
from mazelab.course.cells import read_notebook, tags
from mazelab.course.site.templates import render
from mazelab.support.errors import UsageError
from mazelab.views.widgets.encoding import as_script

STATE = "application/vnd.jupyter.widget-state+json"
PATIENCE = 600  # seconds for one cell

Widgets = dict[str, Any]  # what nbclient saved of each widget, by its id


def run_notebook(file: Path, scratch: Path) -> Any:
    sockets = {"transport": "ipc", "ip": str(scratch / "kernel")}  # which others cannot open
    notebook = read_notebook(file)
    client = NotebookClient(
        notebook,
        kernel_name="python3",
        resources={"metadata": {"path": file.parent}},
        timeout=PATIENCE,
        coalesce_streams=True,
        config=Config({"KernelManager": sockets if os.name == "posix" else {}}),
    )
    try:
        return client.execute()
    except CellExecutionError as error:
        cause = f"{error.ename}: {error.evalue}"
    except CellTimeoutError:
        cause = f"it ran for more than {PATIENCE} seconds"
    except DeadKernelError:
        cause = "Python ended"
    raise UsageError(f"{file.name} stopped at code cell {client.code_cells_executed}: {cause}")


def replace_live_outputs(notebook: Any, address_to_run: str) -> None:
    """Put a player or a link in place of each output that needs Python."""
    widgets = notebook.metadata.pop("widgets", {}).get(STATE, {}).get("state", {})
    for cell in notebook.cells:
        if cell.cell_type != "code":
            continue
        if "exercise" in tags(cell):  # its check has nothing to say yet
            link = render("exercise.html", run=address_to_run)
            cell.outputs = [new_output("display_data", {"text/html": link})]
        cell.outputs = [output for output in cell.outputs if not _is_stored_picture(output)]
        for number, output in enumerate(cell.outputs):
            if shown := output.get("data", {}).get(WIDGET):
                page = _as_html(list(_parts(shown["model_id"], widgets)), address_to_run)
                cell.outputs[number] = new_output("display_data", {"text/html": page})


def _is_stored_picture(output: Any) -> bool:
    return output.get("data", {}).get("text/html", "").startswith('<div class="mz-stored-')


def _parts(name: str, widgets: Widgets) -> Iterator[Any]:
    """The widgets within this one that hold no others."""
    widget = widgets[name.removeprefix("IPY_MODEL_")]
    if "children" in widget["state"]:
        for child in widget["state"]["children"]:
            yield from _parts(child, widgets)
    elif widget["model_name"] != "OutputModel":
        yield widget


def _as_html(parts: list[Any], address_to_run: str) -> str:
    players = [part for part in parts if "animation" in part["state"]]
    controls = [part["state"] for part in parts if "animation" not in part["state"]]
    return render(
        "view.html",
        players=[
            {"animation": as_script(_animation(player)), "step": player["state"]["seek"][0]}
            for player in players
        ],
        has_controls=bool(controls),
        settings=dict(filter(None, map(_setting, controls))),
        run=address_to_run,
    )


def _setting(control: dict[str, Any]) -> tuple[str, Any] | None:
    """The label of a slider, a menu or a checkbox, and what it is set to."""
    value = control.get("value")
    if isinstance(control.get("index"), int):
        value = control["_options_labels"][control["index"]]
    if isinstance(value, bool):
        value = "on" if value else "off"
    label = control.get("description")
    return (label, value) if label and value not in (None, "") else None


def _animation(player: Any) -> Any:
    """A widget's arrays travel apart from its state. This puts them back, in Base64."""
    arrays = {tuple(buffer["path"]): buffer["data"] for buffer in player.get("buffers", ())}

    def whole(value: Any, *path: str | int) -> Any:
        if isinstance(value, list):
            return [whole(item, *path, number) for number, item in enumerate(value)]
        if not isinstance(value, dict):
            return value
        if "dtype" in value:
            return {**value, "bytes": arrays[*path, "bytes"]}
        return {key: whole(item, *path, key) for key, item in value.items()}

    return whole(player["state"]["animation"], "animation")

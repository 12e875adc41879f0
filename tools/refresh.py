"""Run notebooks and store their outputs: `python -m tools.refresh [PREFIX ...]`.

A widget's own output is dropped, as it means nothing without its kernel. Its picture is kept.
"""

import os
import re
import sys
import sysconfig
import time
from pathlib import Path

import nbformat
from nbclient import NotebookClient

ROOT = Path(__file__).parents[1]
NOTEBOOKS = sorted(ROOT.glob("notebooks/*.ipynb"))
WIDGET = "application/vnd.jupyter.widget-view+json"
STORED = r"mz-stored-[\w-]+"
RISE = {"auto_select": "none", "scroll": True}  # if it selects cells, it slips back a slide
KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}


def prepare_environment():
    """Let kernels find this Python and its commands, and keep progress bars out of the outputs."""
    os.environ["PATH"] = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]
    os.environ.update(JUPYTER_PREFER_ENV_PATH="1", MAZELAB_NO_PROGRESS="1")


def execute(notebook, folder=ROOT / "notebooks"):
    settings = {"record_timing": False, "store_widget_state": False, "coalesce_streams": True}
    NotebookClient(notebook, resources={"metadata": {"path": folder}}, **settings).execute()
    return notebook


def refresh(path):
    notebook = execute(nbformat.read(path, as_version=4))
    notebook.metadata = {"kernelspec": KERNEL, "language_info": {"name": "python"}, "rise": RISE}
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = [
                output for output in cell.outputs if WIDGET not in output.get("data", {})
            ]
        for number, output in enumerate(cell.get("outputs", [])):
            if "text/html" in output.get("data", {}):  # so that an unchanged picture is no change
                steady = f"mz-stored-{cell.id}-{number}"
                output.data["text/html"] = re.sub(STORED, steady, output.data["text/html"])
    nbformat.write(notebook, path)


if __name__ == "__main__":
    prepare_environment()
    for path in NOTEBOOKS:
        if path.name.startswith(tuple(sys.argv[1:] or [""])):
            began = time.monotonic()
            refresh(path)
            print(f"{path.name}: {time.monotonic() - began:.1f} s")

"""JupyterLite: JupyterLab and Python in the reader's browser, with the workbook in place."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import quote

import nbformat
from jupyter_core.paths import jupyter_path

from mazelab.course.cells import notebook_file
from mazelab.course.site.wheels import ESSENTIAL, OPTIONAL, wheels
from mazelab.course.workbook import Files, add_missing
from mazelab.support.errors import UsageError

FOLDER = "lite"  # within the site
KERNEL = "@jupyterlite/pyodide-kernel-extension"
KERNELSPEC = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
EXTENSIONS = KERNEL, "@jupyter-widgets/jupyterlab-manager", "anywidget"
FROM_THE_KERNEL = "../../../../"  # up from its script, in extensions/KERNEL/static/
SETTINGS = {"@jupyterlab/docmanager-extension:plugin": {"autosaveInterval": 2}}  # seconds


def address_to_run(notebook: Path) -> str:
    return f"{FOLDER}/lab/index.html?path={quote(notebook.as_posix())}"


def address_of_file(name: Path) -> str:
    return f"{FOLDER}/files/{quote(name.as_posix())}"


def packages_of(pyodide: Path | None) -> list[str]:
    """Which of Pyodide's own packages to load. One that comes from the web has them all."""
    if pyodide is None:
        return [*ESSENTIAL, *OPTIONAL]
    try:
        listed = json.loads((pyodide / "pyodide-lock.json").read_bytes())["packages"]
        there = {name for name in listed if (pyodide / listed[name]["file_name"]).is_file()}
    except (OSError, ValueError, KeyError, TypeError):
        raise UsageError(
            f"{pyodide} is not Pyodide: it has no readable pyodide-lock.json"
        ) from None
    if missing := [name for name in ESSENTIAL if name not in there]:
        raise UsageError(
            f"the Pyodide in {pyodide} lacks {', '.join(missing)}; unpack its full distribution"
        )
    return [name for name in ESSENTIAL + OPTIONAL if name in there]


def write_lite(site: Path, files: Files, pyodide: Path | None) -> None:
    out = site / FOLDER
    mazes = {name: data for name, data in files.items() if name.parts[0] == "mazes"}
    carried = {"wheels" / name: data for name, data in wheels(mazes).items()}
    packages = packages_of(pyodide) + [FROM_THE_KERNEL + name.as_posix() for name in carried]
    kernel: dict[str, Any] = {"loadPyodideOptions": {"packages": packages}}
    if pyodide:
        kernel["pyodideUrl"] = "./static/pyodide/pyodide.mjs"
    page = {
        "appName": "mazelab",
        "exposeAppInBrowser": True,
        "litePluginSettings": {f"{KERNEL}:kernel": kernel},
    }
    build = {
        "apps": ["lab"],
        "federated_extensions": [_extension(name) for name in EXTENSIONS],
        "ignore_sys_prefix": True,  # other extensions that are installed here may need a server
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        "output_dir": str(out),
    }
    configuration = {
        "jupyter-lite.json": {"jupyter-lite-schema-version": 0, "jupyter-config-data": page},
        "jupyter_lite_config.json": {"LiteBuildConfig": build},
        "overrides.json": SETTINGS,
    }
    sources = {Path(name): json.dumps(value).encode() for name, value in configuration.items()}
    for name, data in files.items():
        sources["files" / name] = _for_this_kernel(data) if name.suffix == ".ipynb" else data
    _build(sources)
    add_missing(out, carried)
    if pyodide:
        shutil.copytree(pyodide, out / "static/pyodide")


def _for_this_kernel(data: bytes) -> bytes:
    """A notebook that names another kernel would open with a question."""
    notebook = nbformat.reads(data.decode(), as_version=4)
    notebook.metadata.kernelspec = KERNELSPEC
    return notebook_file(notebook)


def _extension(name: str) -> str:
    for folder in jupyter_path("labextensions"):
        if Path(folder, name, "package.json").is_file():
            return str(Path(folder, name))
    raise UsageError(f"JupyterLab's extension {name} is not installed; install mazelab again")


def _build(sources: Files) -> None:
    with TemporaryDirectory() as folder:
        add_missing(Path(folder), sources)
        command = [sys.executable, "-m", "jupyterlite_core", "build"]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise UsageError(f"JupyterLite could not be built:\n{done.stderr.strip()}")

"""What Python in the browser must load before `from mazelab import *` works.

Pyodide has its own builds of some packages. The rest are plain Python, and are packed into wheels
from what is installed here. So a build fetches nothing, and each widget matches its JavaScript.
"""

import io
import zipfile
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from mazelab.course.workbook import Files

# Pyodide's own packages: those that no notebook runs without, and those that only some cells need.
ESSENTIAL = (
    "ipython",
    "jedi",
    "micropip",
    "numpy",
    "packaging",
    "pygments",
    "traitlets",
    "typing-extensions",
)
OPTIONAL = "jsonschema", "matplotlib", "pillow"
ONLY_JAVASCRIPT = "jupyterlab-widgets", "widgetsnbextension"
BROWSER = {"sys_platform": "emscripten", "platform_system": "Emscripten", "extra": ""}
NOT_FOR_A_BROWSER = ".so", ".pyd", ".pyc", ".map"
PACKAGE = Path(__file__).parents[2]


def wheels(mazes: Files) -> Files:
    """mazelab and what it needs. Of the workbook that came with it, it gets only these mazes."""
    mazelab = distribution("mazelab")
    files = {
        file.relative_to(PACKAGE.parent): file.read_bytes()
        for file in sorted(PACKAGE.rglob("*"))
        if _is_portable(file) and not file.is_relative_to(PACKAGE / "workbook")
    }
    files |= {"mazelab/workbook" / name: data for name, data in mazes.items()}
    packed = _wheel(mazelab, files)
    for name in sorted(_needs(mazelab)):
        packed |= _wheel(distribution(name), _installed_files(distribution(name)))
    return packed


def _needs(package: Distribution) -> set[str]:
    """All that it depends on in a browser, apart from what is there already."""
    names: set[str] = set()
    for need in map(Requirement, package.requires or ()):
        name = canonicalize_name(need.name)
        applies = need.marker is None or need.marker.evaluate(BROWSER)
        if applies and name not in ESSENTIAL + OPTIONAL + ONLY_JAVASCRIPT:
            names |= {name, *_needs(distribution(name))}
    return names


def _installed_files(package: Distribution) -> Files:
    return {
        Path(name): name.read_binary()
        for name in package.files or ()
        if ".." not in name.parts  # commands, and JupyterLab's extensions
        and name.name not in ("RECORD", "direct_url.json")  # about this machine
        and _is_portable(Path(name.locate()))
    }


def _is_portable(file: Path) -> bool:
    return (
        file.is_file() and file.suffix not in NOT_FOR_A_BROWSER and "__pycache__" not in file.parts
    )


def _wheel(package: Distribution, files: Files) -> Files:
    stem = f"{canonicalize_name(package.name).replace('-', '_')}-{package.version}"
    about = Path(f"{stem}.dist-info")
    files = files | {
        about / "METADATA": (package.read_text("METADATA") or "").encode(),
        about / "WHEEL": b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    names = [*files, about / "RECORD"]
    files[about / "RECORD"] = "".join(f"{name.as_posix()},,\n" for name in names).encode()
    wheel = io.BytesIO()
    with zipfile.ZipFile(wheel, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name.as_posix(), data)
    return {Path(f"{stem}-py3-none-any.whl"): wheel.getvalue()}

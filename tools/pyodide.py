"""Put together a small Pyodide for the site's tests: `python -m tools.pyodide FOLDER`.

Pyodide's own distribution is in no package registry. So this is its core, from npm, with the wheels
that a notebook cannot do without, from pip. It has no matplotlib and no Pillow.
"""

import hashlib
import json
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from jupyterlite_pyodide_kernel.constants import PYODIDE_LOCK, PYODIDE_VERSION
from packaging.utils import canonicalize_name, parse_wheel_filename

from mazelab.course.site.wheels import ESSENTIAL

LATEST = "numpy", "rpds-py"  # their own WebAssembly wheels are of later versions than Pyodide's


def unpack_core(folder):
    with tempfile.TemporaryDirectory() as scratch:
        pack = [shutil.which("npm"), "pack", "--silent", f"pyodide@{PYODIDE_VERSION}"]
        subprocess.run(pack, cwd=scratch, check=True, stdout=subprocess.DEVNULL)
        with tarfile.open(next(Path(scratch).glob("*.tgz"))) as archive:
            archive.extractall(scratch, filter="data")
        shutil.copytree(Path(scratch, "package"), folder, dirs_exist_ok=True)


def with_dependencies(names, packages):
    found = {}
    for name in map(canonicalize_name, names):
        found[name] = packages[name]
        found |= with_dependencies(packages[name]["depends"], packages)
    return found


def add_wheels(folder):
    """Fetch the versions that Pyodide's lock file names, and cut it down to them."""
    lock = json.loads((folder / PYODIDE_LOCK).read_text())
    packages = with_dependencies([*ESSENTIAL, "jsonschema"], lock["packages"])
    download = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--dest", folder]
    download += ["--platform", f"pyemscripten_{lock['info']['abi_version']}_wasm32"]
    download += ["--python-version", lock["info"]["python"], "--only-binary", ":all:"]
    wanted = [
        name if name in LATEST else f"{name}=={packages[name]['version']}" for name in packages
    ]
    subprocess.run([*download, *wanted], check=True)
    for wheel in folder.glob("*.whl"):
        name, version, *_ = parse_wheel_filename(wheel.name)
        digest = hashlib.sha256(wheel.read_bytes()).hexdigest()
        packages[name].update(file_name=wheel.name, version=str(version), sha256=digest)
    (folder / PYODIDE_LOCK).write_text(json.dumps(lock | {"packages": packages}))


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    for wheel in folder.glob("*.whl"):
        wheel.unlink()
    unpack_core(folder)
    add_wheels(folder)

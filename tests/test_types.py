import subprocess
import sys

import mazelab
from tools.refresh import ROOT


def test_mypy_knows_the_type_of_every_export(tmp_path):
    lines = ["import mazelab", *(f"reveal_type(mazelab.{name})" for name in mazelab.__all__)]
    (tmp_path / "user.py").write_text("\n".join(lines))
    printed = subprocess.check_output(
        [sys.executable, "-m", "mypy", tmp_path / "user.py"], cwd=ROOT, text=True
    )
    types = [
        line.split("Revealed type is ")[1] for line in printed.splitlines() if "Revealed" in line
    ]
    assert len(types) == len(mazelab.__all__) and all(kind.startswith('"def (') for kind in types)


def test_importing_the_package_imports_none_of_it():
    code = "import sys, mazelab; print(*(m for m in sys.modules if m.startswith(('maz', 'num'))))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "mazelab\n"

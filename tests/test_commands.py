import os
import pty
import re
import resource
import select
import signal
import subprocess
import sys

import pytest
from PIL import Image

from mazelab import Maze, generate
from tests.oracle import MAZES, SAMPLE

SIX_LINES = """\
mazefile.txt
A* Search
(0,0) (0,1) (0,2) (0,3) (1,3) (2,3) (2,4) (3,4) (4,4) (5,4) (6,4)
10
15

"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mazefile.txt").write_text(SAMPLE)
    return tmp_path


def run(command, **settings):
    settings = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True} | settings
    return subprocess.run(command.split(), **settings)


@pytest.mark.parametrize("dashes", ["-", "--"])
def test_the_six_lines(dashes):
    done = run(f"mazerunner astar {dashes}input mazefile.txt")
    assert (done.returncode, done.stdout, done.stderr) == (0, SIX_LINES, "")


def test_no_path_and_a_knock_of_any_size():
    done = run("mazerunner bfs -input maze2.txt", cwd=MAZES)
    assert (done.returncode, done.stdout.split("\n")[2:5]) == (1, ["No path", "inf", "22"])
    done = run(f"mazerunner dijkstra -input maze2.txt -knock 1{'0' * 5000}", cwd=MAZES)
    assert done.stdout.split("\n")[3] == "1" + "0" * 4999 + "6"


def test_every_feature_goes_from_mazegen_to_mazerunner(folder):
    made = run("mazegen 9 7 -seed 3 --cycles 0.1 -exits 2 -portals 2 -trapdoors 3 -floors 2").stdout
    assert made == str(generate(9, 7, 0.1, 3, exits=2, portals=2, trapdoors=3, floors=2))
    done = run("mazerunner astar -input /dev/stdin -final out.txt", input=made)
    assert done.stdout.split("\n")[2].startswith("(0,0,0) ")
    assert "@" in (folder / "out.txt").read_text() and str(Maze.load("out.txt")) == made


def test_the_seed_moves_the_landings():
    runs = [
        run(f"mazerunner bfs -input trapdoor.txt {s}", cwd=MAZES)
        for s in ("", "-seed 0", "-seed 1")
    ]
    assert runs[0].stdout == runs[1].stdout != runs[2].stdout


@pytest.mark.parametrize(
    ("name", "magic"), [("p.PNG", b"PNG"), ("p.svg", b"<svg"), ("p.pdf", b"%PDF")]
)
def test_a_picture_is_an_image_by_its_name(name, magic, folder):
    assert run(f"mazerunner astar -input mazefile.txt -final {name}").stdout == SIX_LINES
    assert magic in (folder / name).read_bytes()[:400]


def test_the_3d_picture_shows_the_path():
    run("mazerunner astar -input mazefile.txt -final p.png -solid")
    colours = Image.open("p.png").convert("RGB").getcolors()
    assert sum(count for count, (r, g, b) in colours if r > 180 and g < 80) > 500


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("mazerunner astar -input missing.txt", "missing.txt: cannot be read"),
        ("mazerunner astar -input .", "directory"),
        (f"mazerunner astar -input {sys.executable}", "binary"),
        ("mazerunner astar -input mazefile.txt -final ./mazefile.txt", "the input file"),
        ("mazerunner astar -input mazefile.txt -final link.txt", "the input file"),
        ("mazerunner astar -input mazefile.txt -final no/such.txt", "folder does not exist"),
        ("mazerunner astar -input mazefile.txt -final /dev/full", "/dev/full: No space"),
        ("mazerunner astar -input mazefile.txt -knock -1", "whole number"),
        ("mazerunner astar -input mazefile.txt -solid", "needs an image"),
        ("mazerunner astar -input mazefile.txt -v -final out.txt", "no display"),
        ("mazerunner sideways -input mazefile.txt", "choose from"),
        ("mazegen 1 1", "two rooms"),
        ("mazegen 2000000000 2000000000", "memory"),
        ("mazegen 5 5 -cycles 2", "share"),
        ("mazelab lab", "no workbook"),
        ("mazelab answers mazefile.txt", "not a notebook"),
        ("mazelab part-b . --out .", "another --out"),
    ],
)
def test_bad_input_is_one_line_and_touches_nothing(command, cause, folder, monkeypatch):
    for name in "DISPLAY", "WAYLAND_DISPLAY", "MPLBACKEND":
        monkeypatch.delenv(name, raising=False)
    (folder / "link.txt").symlink_to("mazefile.txt")
    done = run(command.replace("mazelab lab", "mazelab lab ."))
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr
    assert {file.name: file.read_text() for file in folder.iterdir()} == dict.fromkeys(
        ["link.txt", "mazefile.txt"], SAMPLE
    )


def test_a_failed_write_leaves_the_earlier_file_whole(folder):
    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50))

    (folder / "out.txt").write_text("earlier")
    done = run("mazerunner bfs -input mazefile.txt -final out.txt", preexec_fn=fill_the_disk)
    assert (done.returncode, done.stderr) == (2, "mazerunner: out.txt: File too large\n")
    assert (folder / "out.txt").read_text() == "earlier" and len(list(folder.iterdir())) == 2


@pytest.mark.parametrize("command", ["mazegen 200 200", "mazerunner bfs -input mazefile.txt"])
def test_a_closed_pipe_is_quiet_and_a_full_one_is_told(command):
    reading, writing = os.pipe()
    os.close(reading)
    assert run(command, stdout=writing).stderr == ""
    os.close(writing)
    with open("/dev/full", "w") as full:
        assert run(command, stdout=full).stderr.endswith(
            "standard output: No space left on device\n"
        )


@pytest.mark.parametrize("name", ["mazerunner", "mazegen", "mazelab"])
def test_help_has_examples(name):
    assert f"examples:\n  {name} " in run(f"{name} --help").stdout


@pytest.mark.parametrize("search", ["astar", "ids"])
def test_a_small_job_loads_no_heavy_library(search, folder):
    generate(40, 40).save("small.txt")
    environment = os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    imports = run(f"mazerunner {search} -input small.txt -final out.txt", env=environment).stderr
    assert "numpy" in imports
    assert not [name for name in ("numba", "matplotlib", "widgets") if name in imports]


def test_long_work_shows_progress_on_a_terminal_and_stops_at_ctrl_c(monkeypatch):
    import termios

    monkeypatch.delenv("MAZELAB_NO_PROGRESS")
    generate(400_000, 1).save("corridor.txt")  # 80,000 million expansions
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    words = ["mazerunner", "ids", "-input", "corridor.txt"]
    interruptible = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    with subprocess.Popen(
        words, stdout=subprocess.PIPE, stderr=terminal, **interruptible
    ) as process:
        try:
            shown = b""
            while not re.search(rb"[1-9][\d.]*[kMG]? expansions", shown):
                assert select.select([screen], [], [], 60)[0], shown
                shown += os.read(screen, 1000)
            process.send_signal(signal.SIGINT)
            assert (process.wait(30), process.stdout.read()) == (130, b"")
        finally:
            process.kill()


def shell(command):
    return subprocess.run(command, shell=True, capture_output=True, text=True)


@pytest.mark.parametrize(
    "ending",
    ["/dev/stdout >> log", "/dev/stderr >> log 2>&1", "/dev/fd/3 3>> log >> log", "log >> log"],
)
def test_a_picture_sent_to_a_log_is_added_to_it(ending, folder):
    (folder / "log").write_text("earlier\n")
    shell("mazerunner astar -input mazefile.txt -final picture")
    shell(f"mazerunner astar -input mazefile.txt -final {ending}")
    assert (folder / "log").read_text() == f"earlier\n{(folder / 'picture').read_text()}{SIX_LINES}"


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("mazegen 5 5 >&-", "standard output is closed"),
        ("mazerunner bfs -input mazefile.txt -final loop", "symbolic links"),
        ("mazelab lab loop", "symbolic links"),
        ("mazelab part-b . --out loop", "symbolic links"),
        ("mazelab grade . --run true --out loop", "symbolic links"),
    ],
)
def test_a_closed_output_or_a_loop_of_links_is_one_line(command, cause, folder):
    (folder / "loop").symlink_to("loop")
    done = shell(command)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1) and cause in done.stderr
    assert (folder / "loop").is_symlink()


@pytest.mark.parametrize(
    ("command", "cause"), [("lab", "needs JupyterLab"), ("applet", "needs Voilà"), ("copy c", "")]
)
def test_only_the_servers_need_jupyterlab_and_voila(command, cause):
    code = (
        "import sys; sys.modules.update(jupyterlab=None, voila=None, jupyter_server=None)\n"
        "from mazelab.cli.workbook import main; sys.exit(main())"
    )
    done = shell(f'{sys.executable} -c "{code}" {command}')
    assert (done.returncode, done.stderr.count("\n")) == ((2, 1) if cause else (0, 0))
    assert cause in done.stderr

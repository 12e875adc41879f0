import os
import subprocess
import time

from PIL import ImageGrab

from tests.conftest import need
from tests.oracle import MAZES


def test_the_window_plays_steps_and_still_prints_the_six_lines(monkeypatch):
    xdotool, (reading, writing) = need("xdotool"), os.pipe()
    words = [need("Xvfb"), "-displayfd", str(writing), "-screen", "0", "1000x700x24"]
    with subprocess.Popen(words, pass_fds=[writing]) as screen:
        try:
            display = ":" + os.read(reading, 10).decode().strip()
            monkeypatch.setenv("DISPLAY", display)
            monkeypatch.delenv("MPLBACKEND", raising=False)
            words = ["mazerunner", "astar", "-input", "maze0.txt", "-v"]
            runner = subprocess.Popen(words, cwd=MAZES, stdout=subprocess.PIPE, text=True)

            def wait_for(title):
                search = [xdotool, "search", "--sync", "--onlyvisible", "--name", title]
                subprocess.run(search, check=True, timeout=60, capture_output=True)
                time.sleep(0.5)  # the picture follows the title
                return ImageGrab.grab(xdisplay=display).tobytes()

            def press(key):
                subprocess.run([xdotool, "mousemove", "200", "200", "key", key], check=True)

            end = wait_for("step 15 of 15, paused")
            press("Left")
            assert wait_for("step 14 of 15, paused") != end
            press("Home")
            wait_for("step 0 of 15, paused")
            press("space")
            wait_for("playing")
            press("q")
            output = runner.communicate(timeout=30)[0]
            assert (runner.returncode, output.split("\n")[3:]) == (0, ["10", "15", "", ""])
        finally:
            screen.terminate()

"""What the two servers, JupyterLab and the applet, share."""

import os
import sysconfig

from mazelab.cli.command import Parser, whole


def add_server_options(parser: Parser, port: int) -> None:
    parser.option("port", type=whole, default=port, help=f"or the next free one ({port})")
    parser.option("no-browser", action="store_true", help="only print the address")


def prefer_this_python() -> None:
    """Have a server's kernels use this same Python, and find its commands."""
    folders = [sysconfig.get_path("scripts"), os.environ.get("PATH", "")]
    os.environ["PATH"] = os.pathsep.join(folders)
    os.environ.setdefault("JUPYTER_PREFER_ENV_PATH", "1")

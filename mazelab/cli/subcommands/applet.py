"""mazelab applet: the playground as a web page."""

from argparse import Namespace

from mazelab.cli.command import Parser, require, whole
from mazelab.cli.serving import add_server_options, prefer_this_python
from mazelab.support.errors import whole_number

ABOUT = "serve the playground as a web page"


def add_arguments(parser: Parser) -> None:
    parser.option("host", default="127.0.0.1", help="address to listen on (127.0.0.1)")
    parser.option("visitors", metavar="N", type=whole, default=20, help="the most at once (20)")
    add_server_options(parser, port=8866)


def run(asked: Namespace) -> int:
    visitors = whole_number("--visitors", asked.visitors, least=1)
    require("voila", "Voilà")
    from mazelab.course.applet import serve

    prefer_this_python()
    serve(asked.host, asked.port, visitors, open_browser=not asked.no_browser)
    return 0

"""The applet: Voilà serving the playground alone, with a kernel for each visitor."""

import asyncio
import tempfile
from pathlib import Path
from typing import Any

import nbformat
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from tornado.ioloop import IOLoop
from traitlets import Integer
from traitlets.config import Config
from voila.app import Voila
from voila.tornado.handler import TornadoVoilaHandler

UPLOAD_LIMIT = 100 * 10**6  # bytes
PATIENCE = 60  # seconds that a page has to connect to its kernel
GRACE = 10  # and to connect again; a phone closes a page without a word

HEADING = "**The maze playground.** Make a maze or load your own, choose a search, and press ▶."
CODE = f"""\
from ipywidgets import VBox
from mazelab import playground

VBox([playground(upload_limit={UPLOAD_LIMIT})])  # in a box it has no picture that says to run it
"""
# Voilà's page asks other sites for an icon font and for MathJax. The applet uses neither.
POLICY = (
    "style-src 'self' 'unsafe-inline'; script-src 'self' 'unsafe-inline' 'unsafe-eval' blob:; "
    "frame-ancestors 'self'"
)
FULL_PAGE = """\
<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width">
<meta http-equiv="refresh" content="10">
<title>The maze playground</title>
<body style="max-width: 32em; margin: 15vh auto; padding: 1em; font: 18px/1.5 system-ui">
<h1>The playground is full</h1>
<p>Sorry, every place is taken. Leave this page open, and it will let you in when one is free.
"""


class FullError(Exception):
    """Every place is taken."""


class Kernels(AsyncMappingKernelManager):
    """Starts no more kernels than there are places, and ends each when its page has gone."""

    places = Integer(config=True)

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self._door = asyncio.Lock()  # a kernel is counted only once it has started

    async def start_kernel(self, **settings: Any) -> str:  # type: ignore[override]
        async with self._door:
            if len(self) >= self.places:
                raise FullError
            return await super().start_kernel(**settings)

    def notify_disconnect(self, kernel_id: str) -> None:
        super().notify_disconnect(kernel_id)
        IOLoop.current().call_later(GRACE, self._end_if_deserted, kernel_id)

    async def _end_if_deserted(self, kernel_id: str) -> None:
        if kernel_id in self and not self.kernel_model(kernel_id)["connections"]:
            await self.shutdown_kernel(kernel_id, now=True)


class Page(TornadoVoilaHandler):
    async def get(self, path: str | None = None) -> None:
        _ = self.xsrf_token  # sets the cookie that a closing page needs to end its kernel
        try:
            await super().get(path)
        except FullError:
            self.set_status(503)
            self.finish(FULL_PAGE)


class Applet(Voila):
    def init_handlers(self) -> list[tuple[Any, ...]]:
        return [
            (address, Page if handler is TornadoVoilaHandler else handler, *settings)
            for address, handler, *settings in super().init_handlers()
        ]


def serve(host: str, port: int, visitors: int, open_browser: bool) -> None:
    """Serve until interrupted, from a folder that holds nothing but the page."""
    config = Config()
    config.Voila.update(ip=host, port=port, open_browser=open_browser)
    config.Voila.tornado_settings = {
        "headers": {"Content-Security-Policy": POLICY},
        "websocket_max_message_size": UPLOAD_LIMIT + 10**6,
    }
    config.VoilaConfiguration.multi_kernel_manager_class = Kernels
    config.Kernels.update(
        places=visitors, cull_idle_timeout=PATIENCE, cull_interval=PATIENCE // 6, cull_busy=True
    )
    with tempfile.TemporaryDirectory(prefix="mazelab-") as folder:
        page = Path(folder, "playground.ipynb")
        nbformat.write(_notebook(), page)
        applet = Applet.instance(config=config)
        applet.initialize([str(page)])
        applet.start()


def _notebook() -> Any:
    cells = [nbformat.v4.new_markdown_cell(HEADING), nbformat.v4.new_code_cell(CODE)]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    metadata = {"kernelspec": kernel, "title": "The maze playground"}
    return nbformat.v4.new_notebook(cells=cells, metadata=metadata)

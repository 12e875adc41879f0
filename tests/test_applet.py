"""The applet, in a real browser."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browsing import drag, serve
from tests.oracle import SAMPLE


def test_the_applet_needs_no_internet(page, tmp_path):
    with serve(tmp_path, "applet") as address:
        asked = []

        def refuse(route):
            asked.append(route.request.url)
            route.abort()

        page.route(lambda url: not url.startswith(address), refuse)
        page.goto(address)
        player = page.locator(".mz-player")
        expect(player).to_have_count(1)
        assert "import" not in page.inner_text("body")
        drag(
            page, page.locator(".widget-hslider", has_text="portals").locator(".noUi-base"), 0, 0.5
        )
        expect(player.locator(".mz-legend")).to_contain_text("portal")

        def load(text):
            with page.expect_file_chooser() as choosing:
                page.get_by_text("Load a maze file").click()
            choosing.value.set_files(
                {"name": "<b>m.txt", "mimeType": "text/plain", "buffer": text.encode()}
            )

        load(SAMPLE.replace("X", " "))
        expect(player.locator(".mz-fault")).to_contain_text("<b>m.txt: line 2")
        load(SAMPLE.replace("\n", "\r\n"))
        expect(player).to_have_attribute("aria-label", "A* Search: length 10, 15 expanded")
        page.locator(".widget-dropdown select").select_option("Best-First Search")
        expect(player.locator(".mz-position")).to_have_text("11 / 11")
        player.get_by_label("Play").click()
        expect(player.locator(".mz-position")).to_have_text("2 / 11")
        with page.expect_download() as downloading:
            page.get_by_text("Download the maze").click()
        assert Path(downloading.value.path()).read_text() == SAMPLE
        assert asked == []

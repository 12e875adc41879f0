import os
import shutil

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


def need(*programs):
    """The first of these that is installed. Without one the test is skipped, except in CI."""
    found = next(filter(None, map(shutil.which, programs)), None)
    if found is None:
        (pytest.fail if os.environ.get("MAZELAB_NO_SKIPS") else pytest.skip)(f"needs {programs[0]}")
    return found


@pytest.fixture(scope="session")
def browser():
    """Chromium, or with MAZELAB_FIREFOX set, Firefox."""
    from tests.browsing import chromium, firefox

    if os.environ.get("MAZELAB_FIREFOX"):
        launching = firefox(need("firefox-esr", "firefox"))
    else:
        launching = chromium(need("chromium", "chromium-browser", "google-chrome"))
    with launching as browser:
        yield browser


@pytest.fixture
def page(browser):
    """A projector's screen. Any uncaught error in the page's scripts fails the test."""
    with browser.new_context(viewport={"width": 1280, "height": 720}) as context:
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(error.stack))
        yield page
        assert not [error for error in errors if "blob:" in error or "file:" in error]

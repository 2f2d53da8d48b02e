"""These play dist/web in Chromium, Firefox and WebKit. The task `webtest` runs them; the ordinary suite does not."""

from contextlib import ExitStack

import pytest
from chromium import Host, WebNewton, device
from playwright.sync_api import sync_playwright
from web_site import SITE

from tests.driver import code_of, port


@pytest.fixture(autouse=True)
def _as_the_site_does(real_work):
    """The desktop's Newton has to deal the same puzzles."""


@pytest.fixture(scope="session")
def playwright():
    if not (SITE / "index.html").exists():
        pytest.exit("There is no site to play. Build it first: python3 build/tasks.py web", returncode=2)
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture
def host():
    host = Host(SITE)
    yield host
    host.stop()


@pytest.fixture
def tabs(playwright, host, tmp_path):
    """Makes tabs in one browser, whose options the first one sets. None may throw, or ask another host."""
    browsers, faults = [], []

    def check(request):
        if request.url.startswith("http") and not request.url.startswith(host.address):
            faults.append(request.url)

    def new_tab(restart=False, **options):
        if restart:
            stack.close()
        if restart or not browsers:
            browsers.append(stack.enter_context(device(playwright, tmp_path / "profile", **options)))
            browsers[-1].on("request", check)
            browsers[-1].on("weberror", lambda thrown: faults.append(thrown.error))
        return WebNewton(browsers[-1].new_page())

    with ExitStack() as stack:
        yield new_tab
    assert not faults


@pytest.fixture
def at(newton):
    """Where a port or a cell is, as the desktop has it."""
    return lambda place: newton.point(port(place) if isinstance(place, str) else place)


@pytest.fixture
def phone(tabs, host):
    return tabs().open(f"{host.address}#{code_of()}")

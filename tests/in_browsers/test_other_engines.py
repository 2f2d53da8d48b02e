"""The site in Firefox and in WebKit, where they are installed."""

import base64

import pytest

from tests.driver import code_of
from tests.in_browsers.webdriver import eventually, firefox, webkit

WIPE = "indexedDB.deleteDatabase('newton-blackbox-records').onsuccess = () => arguments[0]()"
CATCH_DOWNLOAD = """addEventListener("click", async (event) => {
    if (!event.target.download) return;
    event.preventDefault();
    const bytes = new Uint8Array(await (await fetch(event.target.href)).arrayBuffer());
    window.caught = btoa(String.fromCharCode(...bytes));
})"""


@pytest.fixture(params=[firefox, webkit])
def web(request, host, tmp_path):
    with request.param(tmp_path) as browser:
        yield browser.open(f"{host.address}#{code_of()}")


def test_it_starts_fires_reloads_goes_back_and_forward_and_starts_offline(web, host):
    web.tap("Edge 32,", "Help")
    web.run("history.back()")
    assert "1 shot" in web.words
    web.run("history.forward()")
    web.tap("Edge 30,")
    web.call("/refresh")
    assert "2 shots" in web.ready().words
    web.call("/url", url=f"{host.address}THIRD-PARTY.txt")
    web.call("/back")
    web.ready().tap("Edge 13,")
    web.call("/execute/async", script="navigator.serviceWorker.ready.then(() => arguments[0]())", args=[])
    host.stop()
    assert "3 shots" in web.open(host.address).words  # Firefox's driver refreshes past a service worker


@pytest.mark.parametrize("web", [firefox], indirect=True)  # WebKit's driver hangs on a tap in a second tab
def test_two_tabs_fire_and_mark_by_turns_and_lose_nothing(web, host):
    tabs = [web.call("/window", method="GET"), web.call("/window/new", type="tab")["handle"]]
    web.tap("Edge 32,")
    web.call("/window", handle=tabs[1])
    web.open(host.address)
    shots = [f"Edge {number}," for number in (30, 13, 25, 2, 4, 7, 9, 10, 20, 21)]
    for turn, square in enumerate([*shots, *(f"Row {row}, column 1" for row in range(1, 5))]):
        web.call("/window", handle=tabs[turn % 2])
        web.tap(square, pause=0)
    for tab in tabs:
        web.call("/window", handle=tab)
        assert "4 of 4 placed" in web.words and "11 shots" in web.words and "both versions" not in web.words
    web.call("/refresh")
    assert "4 of 4 placed" in web.ready().words and "11 shots" in web.words


def test_a_page_that_is_ready_only_after_the_tap_opens_at_another(web):
    web.run("const open = window.open; window.open = (url) => (window.event?.type === 'pointerup' ? open(url) : null)")
    web.tap("Send", "Print Puzzle", "Print", "Open")
    assert "is open in your browser" in web.words
    mine = web.call("/window", method="GET")
    web.call("/window", handle=next(each for each in web.call("/window/handles", method="GET") if each != mine))
    assert eventually(lambda: web.run("return document.querySelectorAll('section').length")) == 3


def test_back_up_and_restore(web, host, tmp_path):
    web.run(CATCH_DOWNLOAD)
    web.tap("Edge 32,", "Extras", "Prefs", "Back Up", "Close", "Close")
    (backup := tmp_path / "backup.zip").write_bytes(base64.b64decode(web.run("return caught")))
    web.call("/url", url=f"{host.address}THIRD-PARTY.txt")
    web.call("/execute/async", script=WIPE, args=[])
    web.open(host.address)
    (picker,) = web.call("/element", using="css selector", value="#picker").values()
    web.call(f"/element/{picker}/value", text=str(backup))
    web.tap("Restore")
    assert "1 shot " in web.words

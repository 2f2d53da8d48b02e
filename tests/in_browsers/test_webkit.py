"""The site in a second engine."""

import base64

import pytest

from tests.driver import code_of
from tests.in_browsers.webkit import IS_INSTALLED, eventually, webkit

pytestmark = pytest.mark.skipif(not IS_INSTALLED, reason="it needs Debian's webkit2gtk-driver and xvfb")
CATCH_DOWNLOAD = """addEventListener("click", async (event) => {
    if (!event.target.download) return;
    event.preventDefault();
    const bytes = new Uint8Array(await (await fetch(event.target.href)).arrayBuffer());
    window.caught = btoa(String.fromCharCode(...bytes));
})"""


@pytest.fixture
def web(host, tmp_path):
    with webkit(tmp_path) as browser:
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
    web.call("/refresh")
    assert "3 shots" in web.ready().words


def test_a_page_that_is_ready_only_after_the_tap_opens_at_another(web):
    web.run("const open = window.open; window.open = (url) => (window.event?.type === 'pointerup' ? open(url) : null)")
    web.tap("Send", "Print Puzzle", "Print", "Open")
    assert "is open in your browser" in web.words
    mine = web.call("/window", method="GET")
    web.call("/window", handle=next(each for each in web.call("/window/handles", method="GET") if each != mine))
    assert eventually(lambda: web.run("return document.querySelectorAll('section').length")) == 3


def test_back_up_and_restore(web, tmp_path):
    web.run(CATCH_DOWNLOAD)
    web.tap("Edge 32,", "Extras", "Prefs", "Back Up", "OK", "Done", "Edge 30,")
    (backup := tmp_path / "backup.zip").write_bytes(base64.b64decode(web.run("return caught")))
    (picker,) = web.call("/element", using="css selector", value="#picker").values()
    web.call(f"/element/{picker}/value", text=str(backup))
    web.tap("Restore")
    assert "1 shot " in web.words

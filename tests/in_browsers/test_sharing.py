"""Links, the clipboard, printing and Beam."""

from io import BytesIO

import zxingcpp
from PIL import Image

from tests.in_browsers.looking import DESKTOP


def test_links_copy_paste_keys_and_full_screen_in_a_large_window(tabs, host):
    web = tabs(permissions=["clipboard-read", "clipboard-write"], **DESKTOP).open(host.address)
    assert web.page.locator(".cased #glass").bounding_box()["width"] == 480
    web.page.goto(f"{host.address}#<img src=x onerror=alert(1)>")
    assert "can't be opened" in web.words and not web.page.locator("img").count()
    web.page.goto(f"{host.address}#NMMxxOMxxOMxxOON")
    web.page.keyboard.press("f")
    web.page.keyboard.press("Control+c")
    web.until("newton.banner == 'Copied.'")
    assert web.page.evaluate("navigator.clipboard.readText()") == f"{host.address}#NMMxxOMxxOMxxOON"
    web.page.keyboard.press("Control+v")
    assert web.ask("scene.entry.text") == "NMM..OM..OM..OON"
    web.tap("Clear")
    web.page.mouse.click(*web.point("Paste"))
    web.until("scene.entry.text")
    web.tap("Extras", "Full Screen")
    web.page.wait_for_function("document.fullscreenElement && !newton.classList.contains('cased')")
    web.page.evaluate("document.exitFullscreen()")
    web.until("not device.system.settings.fullscreen")


def test_printing_opens_a_page_or_else_downloads_it(phone):
    phone.tap("Send")
    with phone.page.expect_popup() as opened:
        phone.tap("Print Puzzle")
        phone.tap("Print")
    assert opened.value.locator("section").count() == 3 and "Find 4 balls" in opened.value.inner_text(".puzzle")
    opened.value.close()
    phone.page.evaluate("() => { window.open = () => null; }")  # as a blocker of pop-ups would have it
    phone.tap("Close", "Help", "Send")
    with phone.page.expect_download() as download:
        phone.tap("Print Help", "Open")
    assert download.value.suggested_filename == "newton-help.html" and "in your downloads" in phone.words


def test_a_beam_is_read_off_the_page(phone, host):
    phone.tap("Send")
    phone.tap("Beam")
    (read,) = zxingcpp.read_barcodes(Image.open(BytesIO(phone.page.screenshot())))
    assert read.text == f"{host.address}#9EGH9-Q7Q64"

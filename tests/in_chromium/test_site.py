"""The built site, played by touch."""

import shutil
import time
from io import BytesIO

import pytest
import web_site
import zxingcpp
from PIL import Image
from pygame import Rect
from web_runtime import from_folder

from game.newton.drawing.glass import INK, PAPER
from tests.driver import BALLS, code_of, port
from tests.strokes import neatly

SHOTS = "scene.round.shots"
DESKTOP = {"viewport": {"width": 1280, "height": 900}, "device_scale_factor": 1, "is_mobile": False}


@pytest.fixture
def at(newton):
    """Where a port or a cell is, as the desktop has it."""
    return lambda place: newton.point(port(place) if isinstance(place, str) else place)


@pytest.fixture
def phone(tabs, host):
    return tabs().open(f"{host.address}#{code_of()}")


def pixels(web, area):
    """What the browser shows, read at the middle of each of the Newton's pixels."""
    shown = Image.open(BytesIO(web.page.screenshot(clip=web.page.locator("#glass").bounding_box()))).convert("RGB")
    return shown.resize((240, 384), Image.NEAREST).crop((*area.topleft, *area.bottomright)).tobytes()


def await_installing(web):
    web.page.evaluate("void navigator.serviceWorker.ready.then(() => (window.isInstalled = true))")
    web.page.wait_for_function("window.isInstalled", timeout=20_000)


def test_a_game_with_a_hold_looks_as_on_the_desktop_and_outlasts_a_reload(phone, newton, at):
    board = Rect(4, 20, 231, 231)
    phone.tap(at("T0"), at("T2"), *map(at, BALLS))
    newton.tap(port("T0"), port("T2"), *BALLS)
    phone.touch("Start", at("T1"))
    newton.press(port("T1"))
    phone.until("newton.press.held and not newton.effects")
    assert pixels(phone, board) == newton.pixels(board)
    phone.touch("End")
    assert phone.ask(SHOTS) == 2 and phone.page.evaluate("audio.state") == "running"
    phone.page.touchscreen.tap(*phone.point(at("B4")))
    phone.page.reload()
    assert phone.ready().ask(SHOTS) == 3
    phone.tap("Guess")
    assert "4 of 4" in phone.words and phone.ask("scene.sitting.saved.ending.points") > 0


def test_the_screen_comes_back_with_a_canvas_that_the_browser_has_dropped(phone):
    before = pixels(phone, board := Rect(4, 20, 231, 231))
    phone.page.evaluate("glass.getContext('2d').reset(), glass.dispatchEvent(new Event('contextrestored'))")
    assert pixels(phone, board) == before


def test_a_cancelled_touch_and_a_palm_under_a_stylus_fire_nothing(phone, at):
    phone.touch("Start", at("T0"))
    phone.touch("Cancel")
    phone.stylus("Pressed", at(BALLS[0]))
    phone.touch("Start", at("B4"))
    phone.touch("End")
    phone.stylus("Released", at(BALLS[0]))
    assert phone.ask(f"[{SHOTS}, len(scene.round.marks.cells)]") == [0, 1]


def test_a_palm_under_a_hovering_stylus_and_a_hold_across_a_stall_fire_nothing(phone, at):
    x, y = phone.point(at("T0"))
    phone.page.evaluate("setTimeout(() => { for (const end = performance.now() + 900; performance.now() < end; ); })")
    now = time.time()
    for kind, fingers, stamp in (("touchStart", [{"x": x, "y": y}], now), ("touchEnd", [], now + 0.45)):
        phone._input.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers, "timestamp": stamp})
    phone.until("'only a test' in scene.board.line")
    phone._input.send("Input.dispatchMouseEvent", {"type": "mouseMoved", "x": x, "y": y, "pointerType": "pen"})
    phone.page.wait_for_timeout(1000)
    phone.tap(at("B4"))
    assert phone.ask(SHOTS) == 0


def test_turning_the_phone_in_mid_stroke_leaves_the_stroke_as_drawn(phone):
    phone.tap("Notepad")
    phone.touch("Start", (60, 200))
    phone.touch("Move", (90, 200))
    phone.until("newton.press.strayed")
    phone.page.set_viewport_size({"width": 664, "height": 390})
    phone.page.wait_for_timeout(200)
    phone.touch("Move", (20, 280))
    phone.touch("End")
    assert phone.ask("[[*each[::2]] for each in scene.paper.shown()[-1].note.strokes]") == [[60, 90]]


def test_ink_is_drawn_kept_and_scrubbed_out(phone, tabs, host):
    area = Rect(50, 140, 100, 60)
    phone.tap("Notepad", "New Note")
    blank = pixels(phone, area)
    phone.stroke([(60 + 8 * step, 160 + step) for step in range(10)])
    inked = pixels(phone, area)
    assert inked.count(bytes(INK)) > blank.count(bytes(INK)) + 70
    phone.page.close()
    phone = tabs().open(host.address)
    phone.tap("Notepad")
    assert pixels(phone, area) == inked
    phone.stroke([(55 + 12 * step, 150 + 30 * (step % 2)) for step in range(8)])
    phone.until("not newton.effects")
    assert pixels(phone, area) == blank


def test_a_code_is_written_by_finger(tabs, host):
    phone, code = tabs().open(host.address), code_of()
    phone.tap("Find")
    for character, box in zip(code[:3], phone.ask("[[*box] for box in scene.field.boxes.boxes]"), strict=False):
        for stroke in neatly(character, Rect(box)):
            phone.stroke(stroke)
    phone.until(f"scene.entry.text == {code[:3]!r}")


def test_it_starts_offline_after_a_restart(phone, tabs, host, at):
    phone.tap(at("T0"))
    await_installing(phone)
    assert not phone._input.send("Page.getInstallabilityErrors")["installabilityErrors"]
    host.stop()
    assert tabs(restart=True).open(f"{host.address}?from=a-chat").ask(SHOTS) == 1


def test_a_host_that_adds_a_line_to_the_page_stops_no_offline_play(tabs, host, at, tmp_path):
    host.folder = shutil.copytree(host.folder, tmp_path / "site")
    with (host.folder / "index.html").open("a") as page:
        page.write("<!-- hosted free of charge -->\n")
    phone = tabs().open(f"{host.address}#{code_of()}")
    phone.tap(at("T0"))
    await_installing(phone)
    host.stop()
    assert tabs(restart=True).open(host.address).ask(SHOTS) == 1


def test_a_new_version_is_taken_only_whole_and_only_at_a_start(phone, host, at, tmp_path, monkeypatch):
    def version():
        return phone.ask("open('game/__init__.py').read()").endswith("# newer"), phone.page.evaluate("SITE.game")

    def update():
        phone.page.evaluate("""async () => {
            const worker = (await (await navigator.serviceWorker.ready).update()).installing;
            while (worker && !["activated", "redundant"].includes(worker.state))
                await new Promise((resolve) => setTimeout(resolve, 50));
        }""")

    await_installing(phone)
    old, sources = version(), dict(web_site._sources())
    newer = shutil.copy(sources["game/__init__.py"], tmp_path / "newer.py")
    newer.write_text(newer.read_text() + "# newer")
    monkeypatch.setattr(web_site, "_sources", (sources | {"game/__init__.py": newer}).items)
    web_site.write(web_site.site_of(from_folder(next(host.folder.glob("runtime-*")))), tmp_path / "site")
    host.folder, host.withholds = tmp_path / "site", "game.tgz"
    update()
    phone.page.reload()
    assert phone.ready() and version() == old
    update()
    host.withholds, host.asked = "", []
    update()
    phone.tap(at("T0"))
    assert version() == old and not any("runtime" in path for path in host.asked)
    host.stop()
    phone.page.reload()
    assert phone.ready().ask(SHOTS) == 1 and version()[0] and version()[1] != old[1]


AS_OVER_HTTP = "delete Navigator.prototype.locks"
UNHEARING = "BroadcastChannel.prototype.postMessage = () => {}"  # as a page in the back/forward cache is


def test_two_tabs_with_no_lock_work_in_turn(tabs, host, at):
    first = tabs()
    first.page.context.add_init_script(AS_OVER_HTTP)
    first.open(f"{host.address}#{code_of()}").tap(at("T0"))
    second = tabs().open(host.address)
    first.until("newton.banner")
    for number, (tab, name) in enumerate(zip([second, first] * 2, ["T1", "T2", "B4", "T7"], strict=True), start=2):
        tab.tap(at(name))
        assert tab.ask(SHOTS) == number
    second.page.reload()
    assert second.ready().ask(SHOTS) == 5


def test_a_tab_that_has_heard_nothing_writes_over_nothing_and_loses_nothing(tabs, host):
    first = tabs()
    first.page.context.add_init_script(UNHEARING)
    first.open(host.address).tap("Close", "Close")
    first.stroke([(20, 150), (20, 190)])
    second = tabs().open(host.address)
    for number, tab in enumerate([second, first] * 2, start=2):
        tab.stroke([(20 * number, 150), (20 * number, 190)])
        tab.until(f"len(scene.paper.shown()[-1].note.strokes) == {number} and device.system._files.flush()")
        tab.page.wait_for_timeout(400)
    second.page.reload()
    assert second.ready().ask("len(scene.paper.shown()[-1].note.strokes)") == 5


def test_a_dropped_connection_is_told_only_while_it_lasts(phone, at):
    phone.page.evaluate(
        "() => { database.close(); indexedDB.open = () => { throw new DOMException('', 'UnknownError'); }; }"
    )
    phone.tap(at("T0"))
    assert "does not answer" in phone.words
    phone.page.evaluate("delete indexedDB.open")
    phone.until("not scene._alerts")
    phone.page.reload()
    assert phone.ready().ask(SHOTS) == 1


def test_full_storage_is_told_at_once_and_nothing_is_lost_once_there_is_room(tabs, host, at):
    phone, origin = tabs(), {"origin": host.address.partition("/club")[0]}
    phone._input.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    phone.open(f"{host.address}#{code_of()}").tap(at("T0"))
    assert "storage is full" in phone.words
    phone._input.send("Storage.overrideQuotaForOrigin", origin)
    phone.until("device.system._files.flush()")
    phone.page.reload()
    assert phone.ready().ask(SHOTS) == 1


def test_storage_that_is_wiped_during_a_game_is_filled_again(phone, host, at):
    phone.tap("Extras", "Prefs", "Sound", "Done")
    wiped = {"origin": host.address.partition("/club")[0], "storageTypes": "indexeddb"}
    phone._input.send("Storage.clearDataForOrigin", wiped)
    phone.tap(at("T0"))
    phone.until("device.system._files.flush()")
    phone.page.reload()
    assert phone.ready().ask(f"[{SHOTS}, device.system.settings.sound]") == [1, False]


def test_refused_storage_is_told_at_the_start(tabs, host):
    phone = tabs()
    phone.page.add_init_script("indexedDB.open = () => { throw new DOMException('no', 'SecurityError'); }")
    phone.open(host.address).until("type(scene).__name__ == 'AlertSlip'")
    assert "refuses to keep" in phone.words


def test_back_up_and_restore(phone, at, tmp_path):
    def restore(path):
        with phone.page.expect_file_chooser() as chooser:
            phone.tap("Restore")
        chooser.value.set_files(path)
        phone.until("type(scene).__name__ in ('RestoreSlip', 'Notice')")

    phone.tap(at("T0"), "Extras", "Prefs")
    with phone.page.expect_download() as download:
        phone.tap("Back Up")
    download.value.save_as(backup := tmp_path / download.value.suggested_filename)
    (cut_short := tmp_path / "cut.zip").write_bytes(backup.read_bytes()[:-30])
    phone.tap("OK", "Done", at("T2"), "Extras", "Prefs")
    restore(cut_short)
    assert "damaged" in phone.words
    phone.tap("OK")
    restore(backup)
    phone.tap("Restore")
    phone.until("hasattr(scene, 'round')")
    phone.page.reload()
    assert phone.ready().ask(SHOTS) == 1


def test_links_copy_paste_keys_and_full_screen_in_a_large_window(tabs, host):
    web = tabs(permissions=["clipboard-read", "clipboard-write"], **DESKTOP).open(host.address)
    assert web.page.locator(".cased #glass").bounding_box()["width"] == 480
    web.page.goto(f"{host.address}#<img src=x onerror=alert(1)>")
    assert "can't be opened" in web.words and web.page.locator("img").count() == 1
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


@pytest.mark.parametrize("notch", [0, 47])
def test_the_glass_is_as_large_as_fits_either_way_up_and_has_two_colours(phone, notch):
    phone._input.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"top": notch}})
    for width, height in ((390, 664), (664, 390)):
        phone.page.set_viewport_size({"width": width, "height": height})
        phone.page.wait_for_timeout(200)
        box = phone.page.locator("#glass").bounding_box()
        assert box["width"] == pytest.approx(min(width, (height - notch) * 240 / 384), abs=0.1) and box["y"] >= notch
        inside = {"x": box["x"] + 2, "y": box["y"] + 2, "width": box["width"] - 4, "height": box["height"] - 4}
        shown = Image.open(BytesIO(phone.page.screenshot(clip=inside))).convert("RGB")
        assert {colour for _, colour in shown.getcolors()} == {INK, PAPER}


def test_a_failed_start_says_why_in_the_browsers_language_and_can_be_tried_again(tabs, host):
    phone, host.withholds = tabs(locale="de-AT"), ".wasm"
    phone.page.goto(host.address)
    phone.page.wait_for_selector("#again")
    assert all(words in phone.page.inner_text("#cover") for words in ("Verbindung", "pyodide.asm.wasm: 404"))
    host.withholds = ""
    with phone.page.expect_navigation():
        phone.page.tap("#again")
    assert "Kugeln" in phone.ready().words


def test_a_download_that_stalls_is_given_up(tabs, host):
    phone = tabs()
    phone.page.clock.install()
    phone.page.route("**/*.wasm", lambda route: None)
    phone.page.goto(host.address)
    phone.page.wait_for_timeout(1000)
    phone.page.clock.run_for(61_000)
    phone.page.wait_for_selector("#again")
    assert "stalled" in phone.page.inner_text("#cover")


def test_a_browser_that_cannot_compile_python_is_told(tabs, host):
    phone = tabs()
    phone.page.route("**/*.wasm", lambda route: route.fulfill(body=bytes(len(route.fetch().body()))))
    phone.page.goto(host.address)
    phone.page.wait_for_selector("#again")
    assert "can't run the game" in phone.page.inner_text("#cover")


def test_printing_opens_a_page_or_else_downloads_it(phone):
    phone.tap("Send")
    with phone.page.expect_popup() as opened:
        phone.tap("Print Puzzle")
        phone.tap("Print")
    assert opened.value.locator("section").count() == 3 and "Find 4 balls" in opened.value.inner_text(".puzzle")
    opened.value.close()
    phone.page.evaluate("() => { window.open = () => null; }")  # as a blocker of pop-ups would have it
    phone.tap("OK", "Help", "Send")
    with phone.page.expect_download() as download:
        phone.tap("Print Help")
    assert download.value.suggested_filename == "newton-help.html" and "in your downloads" in phone.words


def test_a_beam_is_read_off_the_page(phone, host):
    phone.tap("Send")
    phone.tap("Beam")
    (read,) = zxingcpp.read_barcodes(Image.open(BytesIO(phone.page.screenshot())))
    assert read.text == f"{host.address}#9EGH9-Q7Q64"


def test_a_match_outlasts_a_reload_and_a_pasted_chat_is_ranked(tabs, host, at):
    phone = tabs(permissions=["clipboard-read", "clipboard-write"]).open(host.address)
    phone.tap("For Two", "Play", "Ready", *map(at, BALLS), "Hide", "Ready", at("T0"))
    phone.page.reload()
    phone.ready().tap("Ready", *map(at, BALLS), "Guess")
    assert "Your count is 2." in phone.words
    chat = "9EGH9-Q7Q64 [1/5/600/60/0] \xabAnn\xbb\n9EGH9-Q7Q64 [1/4/700/60/0] \xabBen\xbb"
    phone.page.evaluate("chat => navigator.clipboard.writeText(chat)", chat)
    phone.tap("Find", "Paste")
    phone.until("[each.name for _, each in getattr(scene, 'rows', [])] == ['Ben', 'Ann']")


def test_a_letter_that_our_fonts_lack_is_drawn_in_the_browsers(phone):
    assert phone.ask("newton.canvas.width_of('\u592a\u90ce')") <= 26
    phone.tap("Names", "Players", "Add a Player")
    blank = pixels(phone, line := Rect(11, 45, 60, 22))
    phone.page.evaluate("send('paste', '\u592a\u90ce')")
    written = pixels(phone, line)
    assert written.count(bytes(INK)) > blank.count(bytes(INK)) + 30 and {*written} == {*INK, *PAPER}

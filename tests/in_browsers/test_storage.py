"""The saves in a browser: two tabs, storage that fails, and backups."""

from tests.driver import BALLS, code_of
from tests.in_browsers.looking import SHOTS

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

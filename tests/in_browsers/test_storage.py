"""The saves in a browser: two tabs, storage that fails, and backups."""

import sqlite3
from contextlib import closing

from tests.driver import BALLS, code_of
from tests.helpers.backups import SAMPLES, contents
from tests.in_browsers.looking import SHOTS

UNHEARING = "BroadcastChannel.prototype.postMessage = () => {}"  # as a page in the back/forward cache is
SAVED = "not device.system._household.saves.waiting"


def origin_of(host):
    return host.address.partition("/club")[0]


def test_two_tabs_play_one_game_by_turns(tabs, host, at):
    first = tabs()
    first.open(f"{host.address}#{code_of()}").tap(at("T0"))
    second = tabs().open(host.address)
    for number, (tab, name) in enumerate(zip([second, first] * 2, ["T1", "T2", "B4", "T7"], strict=True), start=2):
        tab.tap(at(name))
        assert first.ask(SHOTS) == second.ask(SHOTS) == number
    second.page.reload()
    assert second.ready().ask(SHOTS) == 5


def test_a_tab_that_has_heard_nothing_writes_over_nothing_and_both_notes_are_kept(tabs, host):
    first = tabs()
    first.page.context.add_init_script(UNHEARING)
    first.open(host.address).tap("Close", "Close")
    first.stroke([(20, 150), (20, 190)])
    second = tabs().open(host.address)
    for x, tab in ((40, second), (60, first)):
        tab.page.wait_for_timeout(400)
        tab.stroke([(x, 150), (x, 190)])
        tab.until(SAVED)
    assert "both versions are kept" in first.words
    second.page.reload()
    notes = "[[round(each[0], -1) for each in scene._book.note(place, None).strokes] for place in (1, 2)]"
    assert second.ready().ask(notes) == [[20, 40], [20, 60]]


def test_a_dropped_connection_is_told_only_while_it_lasts(phone, at):
    phone.page.evaluate("() => { indexedDB.open = () => { throw new DOMException('', 'UnknownError'); }; }")
    phone.page.evaluate("saves.connect().then((database) => database.close())")
    phone.tap(at("T0"))
    phone.until("scene._alerts")
    assert "does not answer" in phone.words
    phone.page.evaluate("delete indexedDB.open")
    phone.until("not scene._alerts")
    phone.page.reload()
    assert phone.ready().ask(SHOTS) == 1


def test_full_storage_is_told_and_nothing_is_lost_once_there_is_room(tabs, host, at):
    phone, origin = tabs(), {"origin": origin_of(host)}
    phone._input.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    phone.open(f"{host.address}#{code_of()}").tap(at("T0"))
    phone.until("getattr(scene, '_alerts', True)")
    assert "storage is full" in phone.words
    phone._input.send("Storage.overrideQuotaForOrigin", origin)
    phone.until(SAVED)
    phone.page.reload()
    assert phone.ready().ask(SHOTS) == 1


def test_storage_that_is_wiped_during_a_game_is_filled_again(phone, host, at):
    phone.tap("Extras", "Prefs", "Sound", "Close")
    wiped = {"origin": origin_of(host), "storageTypes": "indexeddb"}
    phone._input.send("Storage.clearDataForOrigin", wiped)
    phone.tap(at("T0"))
    phone.until(SAVED)
    phone.page.reload()
    assert phone.ready().ask(f"[{SHOTS}, device.system.settings.sound]") == [1, False]


def test_refused_storage_is_told_at_the_start(tabs, host):
    phone = tabs()
    phone.page.add_init_script("indexedDB.open = () => { throw new DOMException('no', 'SecurityError'); }")
    phone.open(host.address).until("type(scene).__name__ == 'Notice'")
    assert "refuses to keep" in phone.words


OLD_STORAGE = """async (files) => {
    const opening = indexedDB.open("newton-blackbox", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    await new Promise((done) => (opening.onsuccess = done));
    const store = opening.result.transaction("files", "readwrite").objectStore("files");
    for (const [path, bytes] of files) store.put(new Uint8Array(bytes), path);
    const paths = store.getAllKeys();
    await new Promise((done) => (store.transaction.oncomplete = done));
    return paths.result;
}"""


def test_an_older_releases_storage_comes_in_and_a_zip_takes_its_place(tabs, host):
    old = contents((SAMPLES / "folder-1.1.zip").read_bytes()) | {"playing/bad.json": b"{", "turns/1": b""}
    phone = tabs().open(host.address)
    phone.page.evaluate(OLD_STORAGE, [(path, list(data)) for path, data in old.items() if path != "newton.lock"])
    phone.page.reload()
    phone.ready().until(f"{SAVED} and device.system._household.saves.files.under('replaced')")
    bad, zipped, turn = phone.page.evaluate(OLD_STORAGE, [])
    assert (bad, zipped[-4:], turn) == ("playing/bad.json", ".zip", "turns/1")
    phone.page.reload()
    assert phone.ready().ask("[each.name for each in device.system._household.members]") == ["", "Ben"]


VERSION_1 = """async (rows) => {
  const answer = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
  const opening = indexedDB.open("newton-blackbox-records", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("records").createIndex("version", "version");
  const database = await answer(opening);
  for (const row of rows) {
    const records = database.transaction("records", "readwrite").objectStore("records");
    await answer(records.put({ row, version: 1 }, row.slice(0, 3)));
  }
  database.close();
}"""


def test_version_1_of_the_records_opens_with_its_match(tabs, host):
    with closing(sqlite3.connect(f"file:{SAMPLES / 'database-1.db'}?immutable=1", uri=True)) as database:
        rows = database.execute("SELECT owner, kind, name, body FROM records").fetchall()
    phone = tabs()
    phone.page.goto(f"{host.address}manifest.webmanifest")  # the origin, without the Newton
    phone.page.evaluate(VERSION_1, rows)
    phone.open(host.address).tap("Extras", "Black Box")
    assert phone.ask("type(scene).__name__") == "HandOver"


def test_each_tab_reloads_to_its_own_game(tabs, host, at):
    first, second = tabs(), tabs()
    first.open(f"{host.address}#{code_of()}").tap(at("T0"))
    second.open(f"{host.address}#{code_of(BALLS[:2])}").tap(at("T0"), at("T1"))
    for tab, shots in ((first, 1), (second, 2), (first, 1)):
        tab.page.reload()
        assert tab.ready().ask(SHOTS) == shots


def test_a_newer_releases_storage_is_never_changed(phone, at):
    phone.page.evaluate("new Promise((done) => (indexedDB.open('newton-blackbox-records', 99).onsuccess = done))")
    phone.tap(at("T0"))
    phone.until("scene._alerts")
    assert "newer version" in phone.words


def test_back_up_and_restore(phone, host, at, tmp_path):
    def restore(path):
        with phone.page.expect_file_chooser() as chooser:
            phone.tap("Restore")
        chooser.value.set_files(path)
        phone.until("type(scene).__name__ == 'Notice'")

    phone.tap(at("T0"), "Extras", "Prefs")
    with phone.page.expect_download() as download:
        phone.tap("Back Up")
    download.value.save_as(backup := tmp_path / download.value.suggested_filename)
    (cut_short := tmp_path / "cut.zip").write_bytes(backup.read_bytes()[:-30])
    phone.page.goto("about:blank")
    phone._input.send("Storage.clearDataForOrigin", {"origin": origin_of(host), "storageTypes": "indexeddb"})
    phone.open(host.address).tap("Extras", "Prefs")
    restore(cut_short)
    assert "damaged" in phone.words
    phone.tap("Close")
    restore(backup)
    phone.tap("Restore")
    phone.until("newton.banner")
    phone.page.reload()
    phone.ready().tap("Back to Your Game")
    assert phone.ask(SHOTS) == 1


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

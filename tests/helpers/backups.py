"""Making backups and offering them, through the pen."""

from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from tests.driver import BALLS, Driver, code_of, port
from tests.helpers.browser import Browser
from tests.helpers.storage import Storage

# Frozen: files as each version wrote them. Add new samples; never change these.
SAMPLES = Path(__file__).parents[1] / "saves" / "samples"


def zip_of(files, method=ZIP_DEFLATED):
    with ZipFile(zipped := BytesIO(), "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return zipped.getvalue()


def contents(zipped):
    with ZipFile(BytesIO(zipped)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def back_up(newton):
    newton.tap("Extras", "Prefs", "Back Up", pause=1)
    name, zipped = newton.calls["download"][-1] if isinstance(newton, Browser) else [*newton.tray.files.items()][-1]
    assert name in newton.words
    newton.tap("Close", "Close")
    return zipped


def offer(newton, zipped):
    if isinstance(newton, Browser):
        newton.event("file", "newton.zip", len(zipped), memoryview(zipped))
        newton.wait(1)
        return
    newton.tray.files = {"newton.zip": zipped}
    newton.tap("Extras", "Prefs", "Restore")
    if newton.showing == "PickList":
        newton.tap("From a zip...")


def restore(newton, zipped, *answers):
    offer(newton, zipped)
    newton.tap(*answers, "Restore" if answers or "Restore" in newton.labels else "Close")
    newton.tap(*["Close"] * (newton.showing == "PrefsSlip"))


def remove(newton, place):
    newton.tap("Names")
    newton.tap(newton.rects_of("change")[place], "Remove", "Remove")


def names(newton):
    return [newton.household.name_of(member) for member in newton.household.members]


def played(newton):
    newton.settle()
    return newton.player.records.games["blackbox"].outcomes.total()


def draw(newton, x):
    newton.stroke([(x, 200), (x, 215), (x + 1, 230)])


def ink(newton, is_binned=False):
    """For each note that has any, where its strokes begin."""
    book, now = newton.player.notebook, newton.clock.now()
    notes = map(book.binned_note, range(book.binned)) if is_binned else (book.note(n, now) for n in range(len(book)))
    return sorted([stroke[0] for stroke in note.strokes] for note in notes if note.strokes)


def two_players():
    """Ann has won a game. Ben is in one, in German, and has a note."""
    Driver(store := Storage(), "--player", "Ann", "--code", code_of()).tap(port("T0"), *BALLS, "Guess")
    Driver(store, "--player", "Ben", "--game", "notepad").stroke([(30, 150), (60, 160), (90, 150)])
    newton = Driver(store, "--code", code_of([(2, 2)]))
    newton.tap(port("T2"), "Extras", "Prefs", "Language", "Deutsch", "Close")
    return newton


def is_ben_at_play(newton):
    newton.tap("Names", "Ben")
    newton.tap(*{"Back to Your Game"} & {*newton.labels})
    return newton.round.puzzle.code == code_of([(2, 2)]) and newton.round.shots == 1

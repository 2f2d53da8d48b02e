"""Each action that writes is one commit, which a full disk holds up, tells of, and does not lose."""

from functools import partial

import pytest
from pygame import Rect

from game.store.records import CLOCK
from tests.driver import BALLS, Driver, code_of, port
from tests.helpers.backups import remove
from tests.helpers.storage import FULL, Storage
from tests.helpers.strokes import zigzag

HIGH, LOW, ACROSS = [(30, 150), (60, 160), (90, 150)], [(30, 260), (90, 270)], [(8, 210), (120, 214), (232, 211)]


def open_app(newton, app):
    newton.shell.open_app(app)
    newton.settle()
    newton.tap(*["Up"] if app == "notepad" else [])


def write_a_letter(newton):
    newton.tap("Find")
    newton.write("S")
    newton.tap(newton.scene.field.boxes.boxes[0])


def type_a_name(newton, *way):
    newton.tap("Names", *way)
    newton.type("Cy")


def bin_a_note(newton):
    newton.tap(newton.rects_of("Crumple")[1])


def begin_a_match(newton):
    newton.tap(*BALLS, "Guess", "Close", "For Two", "Seeks first", "Ben", "Play", "Ready", *BALLS)


def play_out_a_match(newton):
    begin_a_match(newton)
    newton.tap("Hide", "Ready", *BALLS, "Guess", "Go On", "Ready", *BALLS, "Hide", "Ready", *BALLS)


def tap(*targets):
    return lambda newton: newton.tap(*targets)


def both(first, second):
    return lambda newton: (first(newton), second(newton))


remove_ann = partial(remove, place=0)
# Each with its app, what leads up to it, and the action itself.
ACTIONS = {
    "a shot": ("blackbox", tap(), tap(port("T3"))),
    "a win": ("blackbox", tap(*BALLS), tap("Guess")),
    "help with a puzzle": ("blackbox", tap("Close", "Puzzles", "Easy", "Assist"), tap("Assist")),
    "an L game": ("lgame", tap(), tap("New Game")),
    "a preference": ("blackbox", tap("Extras", "Prefs"), tap("Sound")),
    "a given ray": ("sandbox", tap("Hide"), tap(port("T2"))),
    "hiding in a match": ("blackbox", begin_a_match, tap("Hide")),
    "a match and its tally": ("blackbox", play_out_a_match, tap("Guess")),
    "handwriting": ("blackbox", write_a_letter, tap("5")),
    "a stroke": ("notepad", tap(), lambda newton: newton.stroke([(100, 180), (140, 190)])),
    "a scrub": ("notepad", tap(), lambda newton: newton.stroke(zigzag(Rect(28, 145, 66, 20)))),
    "a split": ("notepad", tap(), lambda newton: newton.stroke(ACROSS)),
    "a split, undone": ("notepad", lambda newton: newton.stroke(ACROSS), tap("Undo")),
    "the bin": ("notepad", tap(), bin_a_note),
    "the bin, undone": ("notepad", bin_a_note, tap("Undo")),
    "out of the bin": ("notepad", both(bin_a_note, tap("Overview", "Bin")), tap(Rect(20, 40, 1, 1))),
    "emptying the bin": ("notepad", both(bin_a_note, tap("Overview", "Bin", "Empty the Bin")), tap("Empty the Bin")),
    "a new player": ("blackbox", lambda newton: type_a_name(newton, "Add a Player"), tap("Add")),
    "a new name": ("blackbox", lambda newton: type_a_name(newton, "change"), tap("Done")),
    "removing a player": ("blackbox", tap("Names", "change", "Remove"), tap("Remove")),
    "bringing one back": ("blackbox", both(remove_ann, tap("Removed Players")), tap("bring back")),
    "erasing one": ("blackbox", both(remove_ann, tap("Removed Players", "erase")), tap("Erase")),
}


@pytest.fixture(scope="module")
def household():
    """Two players, each with a finished game, one under way, and ink."""
    storage = Storage()
    for name in ("Ann", "Ben"):
        newton = Driver(storage, "--player", name, "--code", code_of([(0, len(name))]))
        newton.tap(port("T1"), "Give Up", "Give Up", "Close", "Close", "Close")
        newton.stroke(HIGH)
        newton.stroke(LOW)
        Driver(storage, "--code", code_of()).tap(port("T0"))
    Driver(storage, "--player", "Ann")
    return storage


@pytest.mark.parametrize("name", ACTIONS)
@pytest.mark.parametrize("is_full", [False, True])
def test_it_is_one_commit_and_a_full_disk_only_holds_it_up(household, name, is_full):
    app, lead_up, action = ACTIONS[name]
    newton = Driver(storage := household.copy())
    open_app(newton, app)
    lead_up(newton)
    newton.settle()
    before, storage.error = dict(storage.rows), FULL * is_full
    action(newton)
    if is_full:
        newton.wait(1.5)
        assert storage.rows == before and "Can't save. The storage is full." in newton.words
        storage.error = ""
        newton.wait(1.5)
    changed = {key: version for key, (version, _body) in storage.rows.items() - before.items() if key.kind != CLOCK}
    assert len({*changed.values()}) == 1 and not newton.saves.waiting and "Can't save" not in newton.words

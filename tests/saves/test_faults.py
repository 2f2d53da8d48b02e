"""For every action that writes, the store fails at each edit in turn: once, for good, or dead as by a power cut."""

from contextlib import suppress
from functools import partial

import pytest
from pygame import Rect

from game.player.names import BadName
from game.saves.notes import points_of
from game.saves.prefs import SOUND
from tests.driver import BALLS, Driver, code_of, port
from tests.memory_store import MemoryStore
from tests.strokes import zigzag

HIGH, LOW, ACROSS = [(30, 150), (60, 160), (90, 150)], [(30, 260), (90, 270)], [(8, 210), (120, 214), (232, 211)]
TOLD = ("Can't save", "can't be moved", "yet to be set aside", "left as it is")


class PowerCut(BaseException):
    pass


class Player(Driver):
    def wait(self, seconds):
        """Any notice is read, and put away."""
        super().wait(seconds)
        while self.frame() or self.showing in ("Notice", "AlertSlip"):
            self.scene.close()


def open_app(newton, app):
    newton.shell.open_app(app)
    newton.settle()
    newton.tap(*["Up"] if app == "notepad" else [])


def teach_a_shape(newton):
    newton.tap("Find")
    newton.write("S")
    newton.tap(newton.scene.field.boxes.boxes[0], "5")


def split_until_names_run_out(newton):
    book = newton.player.notebook
    for number in range(14):
        book.write(1, [(number, 310), (number, 312)], newton.clock.now())
        book.split(1, 300, newton.clock.now())


def remove(newton, place):
    newton.tap("Names")
    newton.tap(
        newton.rects_of("change")[place],
        "Remove",
        "Remove",
    )


def rename(newton):
    newton.tap("Names", "change")
    newton.type("e")
    newton.tap("Done")


def bin_a_note(newton):
    newton.tap(newton.rects_of("Crumple")[1])


def add_a_player(newton):
    newton.tap("Names", "Add a Player")
    newton.type("Cy")
    newton.tap("Add", "Done")


def begin_a_match(newton):
    newton.tap(*BALLS, "Guess", "Close", "For Two", "Play", "Ready", *BALLS)


def lose_an_l_game(newton):
    newton.tap("New Game")
    newton.lose_l()
    newton.tap("New Game")


def nothing(newton): ...


# Each with its app, what leads up to it, and the action itself.
ACTIONS = {
    "a shot": ("blackbox", nothing, lambda newton: newton.tap(port("T3"))),
    "a win": ("blackbox", lambda newton: newton.tap(*BALLS), lambda newton: newton.tap("Guess", "New Game")),
    "another game": ("blackbox", nothing, lambda newton: newton.tap("Dates", "Play", port("T0"))),
    "an L game": ("lgame", nothing, lose_an_l_game),
    "a preference": ("blackbox", nothing, lambda newton: newton.tap("Extras", "Prefs", "Sound", "Done")),
    "a hidden layout": ("sandbox", nothing, lambda newton: newton.tap("Hide")),
    "a given ray": ("sandbox", lambda newton: newton.tap("Hide"), lambda newton: newton.tap(port("T2"))),
    "a match for two": ("blackbox", begin_a_match, lambda newton: newton.tap("Hide", "Ready", port("T0"))),
    "handwriting": ("blackbox", nothing, teach_a_shape),
    "a stroke": ("notepad", nothing, lambda newton: newton.stroke([(100, 180), (140, 190)])),
    "a scrub": ("notepad", nothing, lambda newton: newton.stroke(zigzag(Rect(28, 145, 66, 20)))),
    "a split": ("notepad", nothing, lambda newton: newton.stroke(ACROSS)),
    "a split, undone": ("notepad", lambda newton: newton.stroke(ACROSS), lambda newton: newton.tap("Undo")),
    "a split that renames": ("notepad", split_until_names_run_out, lambda newton: newton.stroke(ACROSS)),
    "the bin": ("notepad", nothing, bin_a_note),
    "the bin, undone": ("notepad", bin_a_note, lambda newton: newton.tap("Undo")),
    "out of the bin": ("notepad", bin_a_note, lambda newton: newton.tap("Overview", "Bin", Rect(20, 40, 1, 1))),
    "emptying the bin": ("notepad", bin_a_note, lambda newton: newton.tap("Overview", "Bin", *["Empty the Bin"] * 2)),
    "a new player": ("blackbox", nothing, add_a_player),
    "a new name": ("blackbox", nothing, rename),
    "removing a player": ("blackbox", nothing, lambda newton: remove(newton, 1)),
    "removing the first player": ("blackbox", nothing, lambda newton: remove(newton, 0)),
    "bringing one back": (
        "blackbox",
        partial(remove, place=0),
        lambda newton: newton.tap("Removed Players", "bring back"),
    ),
    "a damaged file": ("blackbox", nothing, lambda newton: newton.tap("Names", "Ben", "Extras", "Close", "Close")),
}


@pytest.fixture(scope="module")
def household():
    """Two players, each with a finished game, one under way, and ink. One of Ben's files is damaged."""
    store = MemoryStore()
    for name in ("Ann", "Ben"):
        newton = Driver(store, "--player", name, "--code", code_of([(0, len(name))]))
        newton.tap("Give Up", "Put Back", "New Game", port("T1"), "Give Up", "Give Up", "Close", "Close", "Close")
        newton.stroke(HIGH)
        newton.stroke(LOW)
        Driver(store, "--code", code_of()).tap(port("T0"))
    Driver(store, "--player", "Ann")
    (bens,) = (path for path in store.folders if path.parent.name == "players")
    store.files[bens / "hidden.json"] = b"{"
    return store


def within_reach(store):
    """All that a player could find after a restart, the removed players brought back."""
    newton, found = Driver(store := store.after_a_restart()), set()
    for removed in newton.household.removed:
        with suppress(BadName):  # a removal that was cut short before it took anything
            newton.household.bring_back(removed)
    for member in newton.household.members:
        player, now = newton.household.player_of(member), newton.clock.now()
        book, things = player.notebook, {"a place", *player.seen.hidden, *map(str, player.hand.samples)}
        notes = [*(book.note(place, now) for place in range(len(book))), *map(book.binned_note, range(book.binned))]
        things |= {tuple(x for x, _y in points_of(stroke)) for note in notes for stroke in note.strokes}
        ended = [player.finished_game(result) for result in player.latest_results() if result]
        for game in (*ended, *(sitting.saved for sitting in player._sittings)):
            things |= {(game.codec.puzzle_of(game.round), move) for move in game.round.moves}
        things |= {("ended", game.codec.puzzle_of(game.round)) for game in ended}
        found |= {(member.id, thing) for thing in things}
    damaged = sum(data == b"{" for data in store.files.values())
    return found | {("damaged", damaged), ("sound", newton.prefs[SOUND])} - {("sound", True)}


@pytest.mark.parametrize("name", ACTIONS)
def test_no_failure_at_any_step_loses_anything_or_goes_untold(household, name, record_property):
    app, lead_up, action = ACTIONS[name]

    def attempt(refuses):
        newton = Player(store := household.after_a_restart())
        open_app(newton, app)
        lead_up(newton)
        newton.files.flush()
        before, start = store.after_a_restart(), len(store.edits)
        store.refuses = lambda edit: refuses(len(store.edits) - 1 - start)
        with suppress(PowerCut):
            action(newton)
            newton.wait(0.2)
        return newton, before, len(store.edits) - start

    def cut_the_power(number, step):
        if number >= step:
            raise PowerCut

    clean, before, steps = attempt(lambda number: False)
    must_stay = within_reach(before) & within_reach(clean.store)
    assert steps and len(must_stay) >= 12
    record_property("cases", 3 * steps)
    for step in range(steps):
        faults = {
            "once": lambda number, step=step: number == step,
            "for good": lambda number, step=step: number >= step,
            "dead": lambda number, step=step: cut_the_power(number, step),
        }
        for fault, refuses in faults.items():
            newton, *_ = attempt(refuses)
            assert not must_stay - within_reach(newton.store), (step, fault)
            is_told = any(words in " ".join(newton.texts) for words in TOLD)
            assert fault == "dead" or is_told or within_reach(newton.store) == within_reach(clean.store), (step, fault)

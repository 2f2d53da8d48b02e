"""Two copies of the Newton on one set of saves: two windows on a desktop, or two tabs."""

import errno
import random
import subprocess
import sys
from pathlib import PurePath

import pygame
import pytest

import main
from game.newton.host.clock import FakeClock
from game.rules.grid import cells_of
from game.saves.disk import writer
from game.saves.prefs import BOLD, HOLD_MS, SOUND
from tests.browser import Browser, Storage
from tests.driver import BALLS, LANGUAGES, Driver, code_of, port
from tests.folders import open_folder

OTHER = code_of([(0, 0), (4, 4)])


class Desktop:
    def __init__(self, folder, monkeypatch):
        self.folder, self.clock, self.copies, self._patch = folder, FakeClock(), [], monkeypatch

    def open(self, code=None):
        self.settle()
        self.copies.append(Driver(self.folder, *(["--code", code] if code else []), clock=self.clock))
        return self.copies[-1]

    def settle(self):
        """The milliseconds that a hand takes from one window to another."""
        for copy in self.copies:
            copy.files.flush()

    def leave(self, copy):
        copy.power_off()

    def kill(self, copy):
        self.settle()
        self.copies.remove(copy)

    def fill(self, is_full):
        def refuse(_):
            raise OSError(errno.ENOSPC, "No space left on device")

        self.settle()
        self._patch.setattr(writer.os, "fsync", refuse if is_full else lambda _: None)


class Tabs:
    def __init__(self):
        self.storage, self.clock, self.copies = Storage(), FakeClock(), []

    def open(self, code=None):
        self.copies.append(tab := Browser(self.storage, clock=self.clock))
        if code:
            tab.event("link", code)
        return tab

    def settle(self): ...

    def leave(self, tab):
        tab.event("leaving")

    def kill(self, tab):
        self.copies.remove(tab)

    def fill(self, is_full):
        for tab in self.copies:
            tab.error = "QuotaExceededError" * is_full


@pytest.fixture(params=["desktop", "tabs"])
def host(request, tmp_path, monkeypatch):
    host = Desktop(tmp_path, monkeypatch) if request.param == "desktop" else Tabs()
    host.fill(False)
    yield host
    host.settle()


def strokes(newton):
    book, now = newton.player.notebook, newton.clock.now()
    return sorted(stroke[0] for place in range(len(book)) for stroke in book.note(place, now).strokes)


def draw(newton, x):
    newton.stroke([(x, 200), (x, 215), (x + 1, 230)])


def look_at(newton):
    newton.attend() if isinstance(newton, Browser) else newton.send(pygame.WINDOWFOCUSGAINED)
    newton.wait(0.5)


@pytest.mark.parametrize("seed", range(6))
def test_turns_at_random_with_reloads_and_kills_lose_no_move_or_stroke(host, seed):
    rng, game = random.Random(seed), host.open(code_of())
    ports, cells, xs = [*map(port, ["T0", "T1", "T2", "B4", "T7"])], cells_of(8, 8), list(range(10, 230, 3))
    game.tap(ports.pop())
    moves, drawn = list(game.round.moves), []
    host.open()
    for _ in range(50):
        newton, choice = rng.choice(host.copies), rng.random()
        host.settle()
        if choice < 0.2:
            if choice < 0.1:
                host.leave(newton)
            host.kill(newton)
            host.open()
            continue
        if rng.random() < 0.3:
            look_at(newton)
        if choice < 0.6:
            newton.tap(*["Notepad"] * ("Notepad" in newton.labels))
            draw(newton, x := xs.pop())
            drawn.append(x)
        else:
            newton.tap(*["To the Game"] * ("To the Game" in newton.labels))
            if ports and choice < 0.7:
                newton.tap(ports.pop())
            else:
                newton.hold(cells[len(moves)])
            assert newton.round.moves[:-1] == tuple(moves)
            moves.append(newton.round.moves[-1])
        for each in host.copies:
            each.wait(rng.choice([0.1, 3]))
    last = host.open()
    assert last.round.moves == tuple(moves) and strokes(last) == sorted(drawn) and len(moves) > 8 < len(drawn)


def test_a_link_in_a_new_window_is_saved_and_each_window_keeps_its_own_game(host):
    old = host.open(code_of())
    old.tap(port("T0"))
    new = host.open(OTHER)
    new.tap(port("T3"), port("T5"))
    host.settle()
    old.tap(port("T2"))
    assert (old.round.puzzle.code, old.round.shots) == (code_of(), 2)
    host.settle()
    new.tap((0, 0), (4, 4), "Guess")
    assert "Par 3" in new.words and new.leaders
    later = host.open()
    assert later.round.shots == 2 and later.player.records.games["blackbox"].played == 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_window_that_is_left_pauses_and_says_so(host, language):
    old = host.open(code_of())
    old.shell._context.languages.choose(language)
    old.tap(port("T0"))
    host.open().wait(0.1)
    old.wait(0.6)
    seconds = old.scene.sitting.seconds
    old.wait(10)
    assert old.pad.banner and old.scene.sitting.seconds == seconds


def test_a_tap_that_was_meant_for_a_screen_which_has_gone_does_nothing(host):
    old = host.open()
    new = host.open(code_of())
    new.wait(0.1)
    host.settle()
    at = new.point(port("T2"))
    old.down(at)
    old.up(at)
    assert old.round.puzzle.code == code_of() and not old.round.moves


def test_what_one_window_could_not_save_joins_what_the_other_saved_since(host):
    old = host.open(code_of())
    old.tap(port("T0"), "Extras", "Prefs", "Number the edge squares", "Done", "Notepad")
    draw(old, 20)
    host.fill(True)
    draw(old, 40)
    old.prefs.set(HOLD_MS, 500)
    old.prefs.set(BOLD, True)
    old.frame()
    new = host.open()
    host.fill(False)
    new.tap(port("T2"), "Notepad")
    draw(new, 60)
    new.prefs.set(SOUND, False)
    new.prefs.set(HOLD_MS, 750)
    new.frame()
    host.settle()
    look_at(old)
    for newton in (old, host.open()):
        assert strokes(newton) == [20, 40, 60]
        assert [newton.prefs[each] for each in (SOUND, BOLD, HOLD_MS)] == [False, True, 750]
    assert newton.round.shots == 2


def test_of_two_ways_that_one_round_went_the_one_further_on_opens(host):
    old = host.open(code_of())
    old.tap(port("T0"))
    host.fill(True)
    old.tap(port("T1"), port("T2"))
    new = host.open()
    host.fill(False)
    new.tap(BALLS[0])
    host.settle()
    look_at(old)
    assert old.round.shots == 3 and len(old.files.saves_in(PurePath("playing"))) == 2


def test_a_stroke_is_kept_when_another_window_opens_in_the_middle_of_it(tmp_path, monkeypatch):
    host = Desktop(tmp_path, monkeypatch)
    old = host.open(code_of())
    old.tap("Notepad")
    old.down((30, 200))
    old.move((30, 220))
    host.open()
    old.up((30, 240))
    assert strokes(host.open()) == [30]
    host.settle()


def test_a_copy_that_closes_while_it_is_behind_still_saves_what_it_had(tmp_path):
    (first := open_folder(tmp_path)).load_prefs().set(BOLD, True)
    first.files.close()
    late, early = open_folder(tmp_path), open_folder(tmp_path)
    late.load_prefs().set(HOLD_MS, 200)
    early.load_prefs().set(SOUND, False)
    assert early.files.close() and late.files.close()
    prefs = open_folder(tmp_path).load_prefs()
    assert (prefs[HOLD_MS], prefs[SOUND]) == (200, False)


HUNG = """
import sys, pathlib
from game.saves.disk.turn import Turn
with Turn(pathlib.Path(sys.argv[1])).kept():
    print(flush=True)
    sys.stdin.read()
"""


def test_a_copy_that_hangs_in_a_write_does_not_keep_another_from_saving(launch, tmp_path, monkeypatch):
    monkeypatch.setattr("game.saves.disk.turn._PATIENCE_SECONDS", 0.01)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", HUNG, tmp_path], cwd=main.ASSETS.parent, **pipes) as hung:
        hung.stdout.readline()
        launch("--code", code_of()).tap(port("T0"))
        assert launch().round.shots == 1
        hung.kill()


def visit_another(host, old):
    """A link is played for a moment in a new window."""
    host.open(OTHER).tap(port("T3"))
    host.settle()
    look_at(old)


def test_undo_and_redo_outlast_a_turn_in_another_window(host):
    old = host.open(code_of())
    old.tap(BALLS[0], "Undo", "Notepad")
    draw(old, 20)
    draw(old, 40)
    visit_another(host, old)
    old.tap("Undo")
    assert strokes(old) == [20]
    old.tap("To the Game", "Redo")
    assert old.round.marks.layout.balls == {BALLS[0]}
    old.tap("Extras", "Sandbox", "Clear", (7, 7), "Clear")
    visit_another(host, old)
    old.tap("Undo")
    assert old.scene.board.marks.layout.balls == {(7, 7)}


def test_undo_never_takes_back_ink_that_another_window_added(host):
    old = host.open(code_of())
    old.tap("Notepad")
    draw(old, 20)
    new = host.open()
    new.tap("Notepad")
    draw(new, 40)
    host.settle()
    look_at(old)
    old.tap("Undo")
    assert strokes(old) == [20, 40]


def test_a_slip_keeps_its_writing_through_a_turn_in_another_window(host):
    old = host.open()
    old.tap("Find")
    old.write("9EGH9")
    visit_another(host, old)
    assert old.scene.field.entry.text == "9EGH9"


def test_a_result_stays_in_its_window_and_is_counted_once(host):
    old = host.open(code_of())
    old.tap(port("T0"))
    new = host.open(OTHER)
    new.tap(port("T3"), (0, 0), (4, 4), "Guess")
    for each in (old, new):
        host.settle()
        look_at(each)
    assert "Par 3" in new.words and new.leaders and new.player.records.games["blackbox"].played == 1
    new.tap("Other Game")
    assert host.open().player.records.games["blackbox"].played == 1


def test_a_sandbox_that_another_window_changed_is_shown_afresh(host):
    old = host.open()
    old.tap("Extras", "Sandbox", "Clear", (7, 7))
    host.open().tap((1, 1))
    host.settle()
    look_at(old)
    old.tap((2, 2))
    assert old.scene.board.marks.layout.balls == {(1, 1), (2, 2), (7, 7)}

"""Two copies of the Newton on one set of saves: two windows on a desktop, or two tabs."""

import random
from functools import cache

import pytest

from game.newton.host.browser.reader import Reader
from game.player import player
from game.rules import BLACK_BOX, Setup
from game.rules.grid import cells_of
from game.saves.prefs import BOLD, HOLD_MS, SOUND
from game.saves.ray_prefs import LEARNED
from game.solver import compose
from game.store.records import CLOCK, GAME, NOTE, ROUND, Key
from tests.driver import BALLS, code_of, port
from tests.helpers.backups import back_up, draw, ink, names, played, remove, restore
from tests.helpers.browser import Browser
from tests.helpers.hosts import Tabs
from tests.helpers.notes import go_to

OTHER = code_of([(0, 0), (4, 4)])
BOTH = "both versions are kept"


@cache
def puzzle(seed):
    return compose(Setup(BLACK_BOX, 8, 8, 4), "follow", random.Random(seed))


def add_ben(newton):
    newton.household.add("Ben")
    newton.tap("Names", "Ben")


@pytest.mark.parametrize("seed", range(3))
def test_turns_at_random_with_reloads_and_kills_lose_no_move_or_stroke(host, seed):
    rng, copies = random.Random(seed), [game := host.open(code_of())]
    ports, cells, xs = [*map(port, ["T0", "T1", "T2", "B4", "T7"])], cells_of(8, 8), list(range(10, 230, 3))
    game.tap(ports.pop())
    moves, drawn = list(game.round.moves), []
    copies.append(host.open())
    for _ in range(40):
        newton, choice = rng.choice(copies), rng.random()
        if choice < 0.2:
            if choice < 0.1:
                host.leave(newton)
            copies[copies.index(newton)] = host.open()
            continue
        host.turn_to(newton)
        if choice < 0.6:
            go_to(newton, "notepad")
            draw(newton, x := xs.pop())
            drawn.append(x)
        else:
            go_to(newton, "blackbox")
            newton.tap(ports.pop()) if ports and choice < 0.7 else newton.hold(cells[len(moves)])
            assert newton.round.moves[:-1] == tuple(moves)
            moves.append(newton.round.moves[-1])
        for each in copies:
            each.wait(rng.choice([0.1, 3]))
    last = host.open()
    assert last.round.moves == tuple(moves) and ink(last) == [drawn] and len(moves) > 6 < len(drawn)


def test_shots_by_turns_with_no_pause_between_are_all_in_one_game(host):
    a = host.open(code_of())
    b = host.open()
    for newton, name in zip([a, b] * 3, ["T0", "T1", "T2", "B4", "T7"], strict=False):
        newton.tap(port(name), pause=0)
        newton.frame()
    assert host.open().round.shots == 5 and len(a.records(ROUND)) == 1 and "Paused" not in " ".join(a.texts + b.texts)


def test_closing_a_result_takes_no_game_from_a_window_that_has_restored_and_played_on(host):
    a = host.open(code_of())
    a.tap(port("T0"))
    zipped, b = back_up(a), host.open()
    a.tap(*BALLS, "Guess")
    host.turn_to(b)
    b.tap("Close")
    restore(b, zipped)
    b.tap("New Game", pause=2)
    b.tap(port("T2"))
    a.tap("Close")
    (later := host.open()).tap("Back to Your Game")
    assert later.round == b.round and later.round.fired == (port("T2"),) and played(later) == 1


def test_moves_stay_that_are_made_while_another_window_backs_up_sixty_notes(host):
    a = host.open(code_of())
    for place in range(1, 60):
        a.player.notebook.write(place, [(9, 40), (9, 60)], a.clock.now())
    a.tap(port("T0"), "Extras", "Prefs")
    b = host.open()
    a.tap("Back Up", pause=0)
    b.tap(*BALLS[:2])
    a.wait(10)
    host.turn_to(a)
    a.tap("Close", "Close")
    assert a.round.balls == host.open().round.balls == {*BALLS[:2]} and len(a.records(NOTE)) == 60


def test_a_note_that_one_binned_on_a_full_disk_and_the_other_drew_on_is_kept_both_ways(host):
    a = host.open(code_of())
    go_to(a, "notepad")
    draw(a, 20)
    go_to(b := host.open(), "notepad")
    host.fill(True)
    draw(a, 40)
    a.wait(0.1)
    a.tap("Close")
    a.tap(a.rects_of("Crumple")[-1], pause=0)
    a.frame()
    host.fill(False)
    draw(b, 60)
    host.turn_to(a)
    for newton in (a, host.open()):
        assert (ink(newton), ink(newton, is_binned=True)) == ([[20, 60]], [[20, 40]])
    a.player.notebook.bring_back(0)
    assert ink(a) == [[20, 40], [20, 60]]


def test_an_unsaved_stroke_does_not_bring_back_a_player_who_was_erased_meanwhile(host):
    add_ben(a := host.open())
    a.tap("Close", "Close")
    ben, b = a.household.current.id, host.open()
    host.fill(True)
    draw(a, 40)
    host.fill(False)
    remove(b, 1)
    b.tap("Removed Players", "erase", "Erase")
    host.turn_to(a)
    a.wait(3)
    for newton in (a, host.open()):
        assert names(newton) == ["Player 1"] and not newton.household.removed and not any(newton.saves.keys_of(ben))


def test_nothing_of_an_erased_players_is_stored_even_for_a_moment():
    add_ben(a := (host := Tabs()).open())
    a.tap("Close", "Close")
    remove(b := host.open(), 1)
    b.tap("Removed Players", "erase", "Erase")
    before = host.storage.bodies
    a.player.notebook.write(1, [(9, 40)], a.clock.now())
    a.tab.handle("tick")  # with no look first
    host.storage.exchange(*a.calls["exchange"].pop())
    assert host.storage.bodies == before


@pytest.mark.parametrize("other_shows_it", [True, False])
def test_a_clock_runs_while_its_board_can_be_seen_and_counts_once(host, other_shows_it, patch):
    patch.setattr(Reader, "on_change", lambda _: None)  # or one screen is described each second, to nobody
    a = host.open((timed := puzzle(1)).code)
    b = host.open(None if other_shows_it else OTHER)
    for _ in range(200):
        host.clock.advance(3)
        a.frame()
        b.frame()
    a.tap(*timed.layout.balls, "Guess")
    assert 600 <= a.scene.sitting.seconds < 604 and "10:0" in a.words


def test_an_open_card_follows_the_wins_in_another_window(host):
    a = host.open()
    a.tap("Results")
    for seed in range(3):
        b = host.open((each := puzzle(seed)).code)
        b.tap(*each.layout.balls, "Guess")
        host.turn_to(a)
    b.tap("Names")
    assert (
        a.showing == "Names" and "3 played" in a.words and a.words.partition("card")[2] == b.words.partition("card")[2]
    )


def test_a_change_of_window_reads_what_has_changed_and_no_more(host, monkeypatch):
    a = host.open(code_of())
    a.tap(port("T0"), *BALLS, "Guess", "Close")
    ((name, body),) = ((each, a.saves.get(Key("first", GAME, each))) for each in a.player.finished)
    for number in range(1999):
        a.saves.put(Key("first", GAME, old := f"1992{name[4:16]}{number:06}{name[22:]}"), body.replace(name, old))
    a.frame()
    a, b = host.open(), host.open(OTHER)
    assert played(a) == played(b) == 2000
    b.tap(port("T3"), (0, 0), (4, 4), "Guess")
    reads, decode = [], player.decode_result
    monkeypatch.setattr(player, "decode_result", lambda *values: reads.append(1) or decode(*values))
    host.turn_to(a)
    assert played(a) == 2001 and len(reads) == 1


def test_each_window_keeps_its_own_game(host):
    old = host.open(code_of())
    old.tap(port("T0"))
    new = host.open(OTHER)
    new.tap(port("T3"), port("T5"))
    old.tap(port("T2"))
    assert (old.round.puzzle.code, old.round.shots) == (code_of(), 2) and host.open().round == old.round
    new.tap((0, 0), (4, 4), "Guess")
    assert "Par 3" in new.words and new.leaders
    later = host.open()
    assert later.round == new.round
    later.tap("Close", "Back to Your Game")
    assert later.round.shots == 2 and played(later) == 1


def test_each_window_keeps_its_own_player_and_app(host):
    a = host.open(code_of())
    add_ben(b := host.open())
    b.tap("Extras", "Ricochet")
    host.turn_to(a)
    a.tap(port("T0"))
    assert (a.household.current.id, a.round.shots, b.showing) == ("first", 1, "RayHome") and names(a)[1] == "Ben"


def test_a_tap_that_was_meant_for_a_screen_which_has_gone_does_nothing(host):
    host.open(OTHER).tap(port("T3"))
    old = host.open(code_of())
    at = old.point("Guess")
    host.open().tap(*BALLS, "Guess")
    old.down(at)
    old.up(at)
    old.wait(1)
    assert "ended, or gone on, somewhere else" in old.words and played(old) == 1
    old.tap("Close")
    assert old.showing == "RayHome"


def test_preferences_that_had_to_wait_are_the_later_and_sets_keep_both(host):
    old, new = host.open(), host.open()
    host.fill(True)
    for pref, value in ((HOLD_MS, 500), (BOLD, True), (LEARNED, {"traps/1"})):
        old.prefs.set(pref, value)
    old.frame()
    host.fill(False)
    for pref, value in ((HOLD_MS, 750), (SOUND, False), (LEARNED, {"traps/2"})):
        new.prefs.set(pref, value)
    new.frame()
    for newton in (old, new, host.open()):
        host.turn_to(old)
        host.turn_to(newton)
        assert [newton.prefs[each] for each in (SOUND, BOLD, HOLD_MS, LEARNED)] == [
            False,
            True,
            500,
            {"traps/1", "traps/2"},
        ]


def test_both_ways_that_a_round_went_are_kept_and_told_of_and_the_home_leads_to_each(host):
    old = host.open(code_of())
    old.tap(port("T0"))
    new = host.open()
    host.fill(True)
    old.tap(port("T1"), port("T2"))
    host.fill(False)
    new.tap(BALLS[0])
    host.turn_to(old)
    assert old.round.shots == 3 and BOTH in old.words
    old.tap(port("B4"), "Close", "Close", "1 more waiting")
    old.tap(old.buttons[1].rect)
    assert (old.round.shots, old.round.balls) == (1, {BALLS[0]})
    old.tap("Close", "Back to Your Game")
    assert old.round.shots == 4 and len(old.records(ROUND)) == 2


def test_a_tick_that_had_to_wait_writes_over_no_move_and_makes_no_copy(host):
    old = host.open(code_of())
    old.tap(port("T0"))
    new = host.open()
    host.fill(True)
    old.wait(12)
    host.fill(False)
    new.tap(port("T2"))
    host.turn_to(old)
    (clock,) = old.records(CLOCK).values()
    assert old.round.shots == 2 and len(old.records(ROUND)) == 1 and clock["seconds"] >= 10


def test_two_ways_that_a_match_went_both_wait(host):
    old = host.open()
    old.tap("For Two", "Play", "Ready", *BALLS, "Hide", "Ready")
    (new := host.open()).tap("Ready")
    host.fill(True)
    old.tap(port("T1"), port("T2"))
    host.fill(False)
    new.tap(port("B4"))
    host.turn_to(old)
    assert BOTH in old.words
    old.tap("Close", "Ready")
    assert old.round.shots == 2
    old.tap("Close", "1 more waiting")
    assert sorted(each.round.seeking.shots for each in old.player.waiting("blackbox")) == [1, 2]


def test_a_match_that_goes_on_elsewhere_comes_back_behind_its_cover_and_a_new_one_wipes_none(host):
    a, b = host.open(), host.open()
    a.tap("For Two")
    b.tap("New Game", port("T0"), "Close", "For Two", "Play", "Ready", *BALLS, "Hide", "Ready", port("T1"))
    host.turn_to(a)
    a.tap("Play", "Close", "Back to Your Game", "Ready", port("T2"))
    host.turn_to(b)
    assert b.showing == "HandOver"
    b.tap("Ready")
    assert b.round.shots == a.round.shots == 2


def test_the_newton_replies_only_in_the_window_where_the_move_was_made(host):
    a = host.open()
    a.tap("Extras", "L Game", "New Game")
    b = host.open()
    a.scene.take(a.round.position.moves()[0])
    a.event("look") if isinstance(a, Browser) else a.frame()  # which saves, and does no work
    host.turn_to(b)
    b.settle()
    assert len(b.round.moves) == 1
    a.wait(2)
    host.turn_to(b)
    assert len(b.round.moves) == 2 and b.round == a.round


def test_a_stroke_is_kept_when_another_window_draws_in_the_middle_of_it(host):
    old = host.open(code_of())
    go_to(old, "notepad")
    old.down((30, 200))
    old.move((30, 220))
    go_to(new := host.open(), "notepad")
    draw(new, 60)
    old.wait(0.6)
    old.up((30, 240))
    old.frame()
    assert ink(host.open()) == [[60, 30]]


def visit_another(host, old):
    """A link is played for a moment in a new window."""
    host.open(OTHER).tap(port("T3"))
    host.turn_to(old)


def test_undo_and_redo_outlast_a_turn_in_another_window(host):
    old = host.open(code_of())
    old.tap(BALLS[0], "Undo")
    go_to(old, "notepad")
    draw(old, 20)
    draw(old, 40)
    visit_another(host, old)
    old.tap("Undo")
    assert ink(old) == [[20]]
    old.tap("Extras", "Black Box", "Redo")
    assert old.round.marks.layout.balls == {BALLS[0]}
    old.tap("Extras", "Sandbox", "Clear", (7, 7), "Clear")
    visit_another(host, old)
    old.tap("Undo")
    assert old.scene.board.marks.layout.balls == {(7, 7)}


def test_undo_never_takes_back_ink_that_another_window_added(host):
    old = host.open(code_of())
    go_to(old, "notepad")
    draw(old, 20)
    go_to(new := host.open(), "notepad")
    draw(new, 40)
    old.tap("Undo")
    assert ink(old) == [[20, 40]]


def test_a_slip_keeps_its_writing_through_a_turn_in_another_window(host):
    old = host.open(code_of())
    old.tap("Find")
    old.write("9EGH9")
    host.open().tap(port("T3"))
    host.turn_to(old)
    assert old.scene.field.entry.text == "9EGH9"
    old.tap("Close")
    assert old.round.shots == 1


def test_a_result_stays_in_its_window_and_is_counted_once(host):
    old = host.open(code_of())
    old.tap(port("T0"))
    new = host.open(OTHER)
    new.tap(port("T3"), (0, 0), (4, 4), "Guess")
    host.open()
    host.turn_to(new)
    assert "Par 3" in new.words and new.leaders and played(new) == 1
    new.tap("Close", "Back to Your Game")
    assert new.round.shots == 1 and played(host.open()) == 1


def test_a_sandbox_that_another_window_changed_is_shown_afresh(host):
    old = host.open()
    old.tap("Extras", "Sandbox", "Clear", (7, 7))
    host.open().tap((1, 1))
    old.tap((2, 2))
    assert old.scene.board.marks.layout.balls == {(1, 1), (2, 2), (7, 7)}

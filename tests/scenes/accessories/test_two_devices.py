"""Two devices' play adds up through Restore: who is who, and what becomes of each round, note and match."""

from datetime import date, timedelta

import pytest

from game.newton.host.clock import FakeClock
from game.saves.prefs import HOLD_MS
from tests.driver import BALLS, Driver, code_of, port
from tests.helpers.backups import back_up, draw, ink, is_ben_at_play, names, offer, played, remove, restore
from tests.helpers.storage import Storage


def win_the_daily(storage, day, *flags):
    newton = Driver(storage, *flags, clock=FakeClock(FakeClock().now() + timedelta(day)))
    newton.tap("Dates", "Play")
    newton.tap(*newton.round.puzzle.layout.balls, "Guess", "Close")
    return newton


@pytest.mark.parametrize("are_named", [True, False])
def test_a_phones_dailies_and_a_laptops_add_up_to_a_streak_both_ways(are_named):
    flags, answers = (["--player", "Ann"], []) if are_named else ([], ["Yes"])
    win_the_daily(storage := Storage(), 0, *flags)
    phone, laptop = win_the_daily(storage, 1), win_the_daily(Storage(), 2, *(flag.lower() for flag in flags))
    restore(laptop, back_up(phone), *answers)
    restore(phone, back_up(laptop))
    for newton in (phone, laptop):
        assert played(newton) == 3 == newton.player.records.streak(date(1993, 8, 4)) and len(names(newton)) == 1
    laptop.tap("Dates")
    assert "streak: 3 days" in laptop.words


@pytest.mark.parametrize(("theirs", "ours"), [([], []), ([], ["--player", "Cy"]), (["--player", "Ann"], [])])
def test_two_people_are_not_made_one_unasked_nor_asked_twice(theirs, ours):
    zipped, newton = back_up(win_the_daily(Storage(), 0, *theirs)), win_the_daily(Storage(), 1, *ours)
    offer(newton, zipped)
    assert "the same person" in newton.words
    newton.key("return")  # which answers nothing, and closes the slip
    newton.tap("Close")
    offer(newton, zipped)
    newton.tap("No", "Restore")
    assert names(newton)[1:] == (theirs[1:] or ["Player 2"]) and played(newton) == 1
    offer(newton, zipped)
    assert "here already" in newton.words


def test_a_player_who_has_been_renamed_is_known_by_their_games_and_keeps_their_preferences(cy):
    cy.prefs.set(HOLD_MS, 750)
    zipped = back_up(cy)
    cy.household.rename(cy.household.current, "Cyrus")
    cy.household.add("Cy")
    cy.prefs.set(HOLD_MS, 350)
    offer(cy, zipped)
    assert "here already" in cy.words and cy.prefs[HOLD_MS] == 350


def test_a_round_goes_on_from_whichever_device_went_further_and_ends_with_either(cy):
    restore(other := Driver(Storage()), back_up(cy))
    other.tap("Back to Your Game", (0, 0))
    restore(cy, further := back_up(other))
    assert cy.round.balls == {(0, 0)} and len(cy.records("playing")) == 1
    other.tap("Undo", (5, 5), "Guess")
    offer(other, further)
    assert "here already" in other.words
    other.tap("Close", "Close")
    cy.tap("Undo")
    cy.household.rename(cy.household.current, "Cyrus")  # so that only the round tells who they are
    restore(cy, back_up(other))
    assert played(cy) == 1 and not cy.records("playing") and "has ended" in cy.words


def test_a_note_that_each_device_drew_on_is_kept_both_ways_once_whatever_becomes_of_the_copy(launch):
    draw(here := launch("--game", "notepad"), 20)
    restore(there := Driver(Storage(), "--game", "notepad"), back_up(here))
    there.player.notebook.top = here.player.notebook.top
    draw(here, 40)
    draw(there, 60)
    restore(here, zipped := back_up(there))
    assert ink(here) == [[20, 40], [20, 60]]
    here.player.notebook.erase({2: [1]}, here.clock.now())
    here.player.notebook.write(2, [(80, 50)], here.clock.now())
    offer(here, zipped)
    assert "here already" in here.words and ink(here) == [[20, 40], [20, 80]]


def test_new_ink_on_a_note_that_is_in_the_bin_here_comes_into_view(launch):
    draw(here := launch("--game", "notepad"), 20)
    restore(there := Driver(Storage(), "--game", "notepad"), before := back_up(here))
    here.player.notebook.crumple(1)
    offer(here, before)
    assert "here already" in here.words
    here.tap("Close", "Close")
    there.player.notebook.write(1, [(60, 50)], there.clock.now())
    restore(here, back_up(there))
    assert (ink(here), ink(here, is_binned=True)) == ([[20, 60]], [[20]])


def test_a_puzzle_that_was_begun_on_both_devices_can_be_gone_on_with_either_way(cy):
    (other := Driver(Storage(), "--player", "Cy", "--code", code_of([(5, 5)]))).tap(port("T0"))
    restore(cy, back_up(other))
    cy.shell.on_link(code_of([(5, 5)]))
    shots = {cy.round.shots}
    cy.tap("Close", "1 more waiting")
    cy.tap(cy.buttons[1].rect)
    assert shots | {cy.round.shots} == {1, 2}


def test_a_namesake_who_plays_here_comes_before_one_who_was_removed(launch, zipped):
    for name in ("Cy", "Ben"):
        newton = launch("--player", name)
    remove(newton, 1)
    restore(newton := launch("--player", "Ben"), zipped)
    assert names(newton) == ["Cy", "Ben", "Ann"] and is_ben_at_play(newton)


def test_tallies_add_up_and_follow_a_partner_who_has_another_id_here():
    def play_a_match(balls, *players):
        for name in players:
            newton = Driver(storage, "--player", name)
        newton.tap("For Two", "Hides first", "Ann", "Seeks first", "Ben", "Play")
        newton.tap(*["Ready", *balls, "Hide", "Ready", *balls, "Guess", "Go On"] * 2, "Close")
        return newton

    storage = Storage()
    zipped, storage = back_up(play_a_match(BALLS, "Ann", "Ben")), Storage()
    restore(newton := play_a_match([(2, 2), (2, 5), (5, 3), (6, 6)], "Ben", "Ann"), zipped)
    newton.tap("For Two", "Seeks first", "Ben")
    assert "Ann 0, Ben 0, drawn 2." in newton.words


def test_a_match_that_a_backup_brings_back_after_its_end_counts_once(launch):
    launch("--player", "Ann")
    newton, turn = launch("--player", "Ben"), ["Ready", *BALLS, "Hide", "Ready", *BALLS]
    newton.tap("For Two", "Seeks first", "Ann", "Play", *turn, "Guess", "Go On", *turn)
    zipped = back_up(newton)
    newton.tap("Guess", "Go On", "Close")
    restore(newton, zipped)
    newton.tap("Back to Your Game", "Ready", "Guess", "Go On")
    assert "drawn 1." in newton.words


def test_a_match_that_has_gone_on_is_not_doubled_by_a_backup_from_its_hiding(launch):
    newton = launch()
    newton.tap("For Two", "Play", "Ready", *BALLS[:2])
    zipped = back_up(newton)
    newton.tap(*BALLS[2:], "Hide", "Ready", port("T0"))
    restore(other := Driver(Storage()), zipped)
    restore(other, back_up(newton))
    restore(newton, zipped)
    for each in (newton, other):
        assert [sitting.round.sought.shots for sitting in each.player.waiting("blackbox")] == [1]

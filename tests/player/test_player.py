import random
from datetime import date, timedelta

import pytest

from game.newton.host.clock import FakeClock
from game.player.household import Household
from game.player.puzzles import begin_puzzle
from game.player.records import DayMark
from game.rules import BLACK_BOX, Setup, parse_code
from game.rules.moves import Fire, GiveUp, Guess, ToggleBall
from game.saves.games import Source
from game.solver.deals.fair import deal_by_chance
from game.store.saves import Saves
from game.work import finish
from scenes.apps import CODECS
from tests.driver import code_of
from tests.helpers.storage import Storage

PUZZLE = parse_code(code_of())


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def start(clock):
    storage = Storage()

    def start(reads_history=True):
        household = Household(Saves(storage.store(), clock.seconds), CODECS, clock, str)
        player = household.player
        player.saves, player.close = household.saves, household.close
        if reads_history:
            finish(player.read_history())
        return player

    return start


def puzzle(seed):
    return deal_by_chance(Setup(BLACK_BOX, 8, 8, 4), random.Random(seed))


def begin(player, hidden, source, day=None):
    player.turn_to(sitting := begin_puzzle(player, hidden, source, day))
    return sitting


def win(player, hidden, shots=1, source=Source.DEAL, day=None, assisted=False):
    sitting = begin(player, hidden, source, day)
    if assisted:
        sitting.note_assisted()
    for port in hidden.setup.ports[:8]:
        if sitting.round.shots < shots and port not in {seen.exit for seen in sitting.round.clues.values()}:
            sitting.play(Fire(port))
    for move in (*map(ToggleBall, hidden.layout.balls), Guess()):
        sitting.play(move)
    player.saves.look()
    return sitting


def best(player):
    return player.records.games["blackbox"].tables[8, 8, 4, False, 0, None]


def test_records_are_the_same_after_a_restart(start, clock):
    player = start()
    for seed, shots in enumerate((4, 2, 3)):
        clock.advance(1)
        win(player, puzzle(seed), shots).set_par(5 + seed)
    player.close()
    for records in (player, start()):
        assert [result.ending.turns for result in best(records).fewest_turns] == [2, 3, 4]
        assert [result.ending.par for result in records.records.games["blackbox"].recent_wins] == [5, 6, 7]


def test_only_a_first_unaided_go_sets_a_record(start, clock):
    player = start()
    begin(player, puzzle(1), Source.CODE).play(GiveUp())
    clock.advance(1)
    win(player, puzzle(1))
    win(player, puzzle(2), assisted=True)
    win(player, puzzle(3), source=Source.FRIEND)
    for records in (player, start()):
        assert records.records.games["blackbox"].outcomes.total() == 4
        assert not best(records).most_points and not best(records).fewest_turns


def test_a_game_finished_while_the_history_is_read_counts_once(start):
    win(start(), puzzle(1))
    player = start(reads_history=False)
    win(player, puzzle(2)).set_par(6)
    player.saves.look()
    finish(player.read_history())
    assert player.records.games["blackbox"].outcomes.total() == 2


def test_the_launch_reads_no_history(start, monkeypatch):
    win(start(), PUZZLE)
    monkeypatch.setattr("game.player.player.decode_result", None)
    assert start(reads_history=False).shown.round.is_over


def test_the_streak_counts_first_goes_up_to_today(start, clock):
    player, today = start(), date(2027, 1, 10)
    for ago in (1, 2, 4):
        win(player, puzzle(ago), source=Source.DAILY, day=today - timedelta(ago))
    assert player.records.streak(today) == 2
    begin(player, PUZZLE, Source.DAILY, today).play(GiveUp())
    win(player, PUZZLE, source=Source.DAILY, day=today)
    assert player.records.streak(today) == 0


@pytest.mark.parametrize("source", Source)
def test_a_blank_board_that_is_left_is_dropped_unless_it_was_hidden_by_hand(start, source):
    player = start()
    begin(player, PUZZLE, source)
    begin(player, puzzle(1), Source.CODE)
    assert len(player.rounds) - 1 == len(player.waiting("blackbox")) == (source is Source.FRIEND)


def test_a_daily_puzzle_is_no_way_round_assist_or_a_look_at_the_answer(start, clock):
    player, today = start(), clock.now().date()
    begin(player, PUZZLE, Source.CODE).note_assisted()
    assert begin(player, PUZZLE, Source.DAILY, today).saved.assisted
    begin(player, puzzle(1), Source.CODE).play(GiveUp())
    win(player, puzzle(1), source=Source.DAILY, day=today)
    win(player, puzzle(1), source=Source.DAILY, day=today + timedelta(7))  # the same one again, by chance
    assert [each.mark for each in player.records.days.values()] == [DayMark.MISSED, DayMark.SOLVED]


@pytest.mark.parametrize(("ends_cleanly", "kept"), [(True, 12), (False, 10)])
def test_a_kill_takes_at_most_five_seconds_off_the_clock(start, clock, ends_cleanly, kept):
    player = start()
    sitting = begin(player, PUZZLE, Source.DEAL)
    sitting.play(Fire(PUZZLE.setup.ports[0]))
    for _ in range(12):
        sitting.keep_time(is_in_view=True)
        clock.advance(1)
    (player.close if ends_cleanly else player.saves.look)()
    assert start().shown.seconds == kept


def test_the_five_highest_scores_are_kept_highest_first(start):
    player = start()
    scores = [win(player, puzzle(shots), shots).saved.ending.points for shots in (3, 1, 6, 0, 5, 2, 4)]
    assert [result.ending.points for result in best(player).most_points] == sorted(scores, reverse=True)[:5]

from datetime import date, datetime, timedelta, timezone

import pytest

from game.newton.host.clock import FakeClock
from game.player.records import DayMark
from game.rules.kinds import RoundKind
from game.solver.deals.daily import daily_puzzle
from game.work import finish
from tests.driver import port
from tests.helpers.clocks import clock_at
from tests.helpers.storage import Storage


def marks_of(newton):
    return {day: first_go.mark for day, first_go in newton.player.records.days.items()}


@pytest.mark.parametrize(
    ("eve", "title"), [(date(2026, 12, 25), "December 2026"), (date(2026, 12, 31), "January 2027")]
)
def test_dates_turns_to_the_new_day_at_midnight(launch, eve, title):
    newton = launch(clock=clock_at(eve.year, eve.month, eve.day, 23, 59, 50))
    newton.tap("Dates")
    before = newton.pixels()
    newton.wait(10)
    assert newton.pixels() != before and title in newton.words and "Today" in newton.words
    newton.tap("Play")
    assert newton.round.puzzle == finish(daily_puzzle(eve + timedelta(1)))


def test_a_day_that_was_picked_stays_picked_past_midnight(launch):
    newton = launch(clock=clock_at(2026, 12, 31, 23, 59, 50))
    newton.tap("Dates")
    newton.tap(newton.pad.board.area.stops()[2])
    newton.wait(10)
    assert "December 2026" in newton.words and "Thursday 3 December" in newton.words


@pytest.mark.parametrize(("days_later", "counts"), [(-1, True), (-3, False), (0, True), (6, True), (7, False)])
def test_a_recent_daily_counts_as_that_day_when_it_is_opened_by_its_code(launch, days_later, counts):
    day = date(2026, 12, 23)
    puzzle = finish(daily_puzzle(day))
    newton = launch("--code", puzzle.code, clock=clock_at(2026, 12, 23 + days_later, 12))
    newton.tap(port("T0"), "Close")
    assert ("23 December" in newton.words or "Today's game" in newton.words) == counts
    newton.tap("Back to Your Game")
    newton.tap(*puzzle.layout.balls, "Guess")
    newton.power_off()
    assert marks_of(newton) == marks_of(launch()) == ({day: DayMark.SOLVED} if counts else {})


@pytest.mark.parametrize("back", [timedelta(hours=1), timedelta(days=40), timedelta(0)])
def test_setting_the_clock_back_does_not_change_the_order_of_play(launch, back):
    day, noon = date(2026, 12, 23), datetime(2026, 12, 23, 12, tzinfo=timezone.utc)
    newton = launch(clock=FakeClock(noon))
    newton.tap("Dates", "Play")
    newton.tap(*newton.round.puzzle.layout.balls, "Guess")
    newton.power_off()
    again = launch("--code", newton.round.puzzle.code, clock=FakeClock(noon - back))
    again.tap("Give Up", "Give Up")
    again.power_off()
    records = launch().player.records
    assert records.days[day].mark is DayMark.SOLVED and records.games["blackbox"].tables[RoundKind(8, 8, 4)].most_points


def test_a_solved_day_an_assisted_one_and_a_missed_one_look_different(launch, tmp_path):
    looks = set()
    for ending in (["Guess"], ["Assist", "Assist", "Guess"], ["Give Up", "Give Up"]):
        newton = launch(folder=tmp_path / ending[0])
        newton.tap("Dates", "Play")
        newton.tap(*newton.round.puzzle.layout.balls, *ending, "Dates")
        looks.add(newton.pixels(newton.pad.board.area.stops()[1]))
    assert len(looks) == 3


def test_winning_a_daily_shows_the_streak_but_only_at_the_first_go(launch):
    for day, extra, line in (
        (21, [], "Solved. Streak: 1 day."),
        (22, ["Assist", "Assist"], "Assisted. Streak: 2 days."),
        (22, [], "Played before"),
    ):
        newton = launch(clock=clock_at(2026, 12, day, 12))
        newton.tap("Dates", "Play")
        newton.tap(*newton.round.puzzle.layout.balls, *extra, "Guess")
        assert line in newton.words
        newton.power_off()


@pytest.mark.parametrize(("ending", "mark"), [("Guess", DayMark.SOLVED), ("Give Up", DayMark.MISSED)])
def test_tomorrows_game_from_further_east_is_marked_by_its_first_go_when_the_day_comes(launch, ending, mark):
    clock, tomorrow = clock_at(2026, 12, 28, 20), date(2026, 12, 29)
    puzzle = finish(daily_puzzle(tomorrow))
    newton = launch("--code", puzzle.code, clock=clock)
    newton.tap(*puzzle.layout.balls, ending, *["Give Up"] * (mark is DayMark.MISSED), "Dates")
    assert newton.pixels(tomorrow) == launch_dates(launch, clock).pixels(tomorrow)
    clock.advance(24 * 3600)
    newton.tap("Close", "Dates", "Play", *puzzle.layout.balls, "Guess")
    assert marks_of(newton) == {tomorrow: mark}
    assert newton.player.records.streak(tomorrow) == (mark is DayMark.SOLVED)


def launch_dates(launch, clock):
    stranger = launch(folder=Storage(), clock=clock)
    stranger.tap("Dates")
    return stranger

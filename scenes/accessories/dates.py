"""Dates: a month's calendar, with a game of Black Box for each day."""

import calendar
from collections.abc import Hashable, Iterator
from dataclasses import replace
from datetime import date, timedelta
from functools import partial

from pygame import Rect

from game.newton.drawing import Canvas, Font, Grey
from game.newton.ui import (
    Board,
    Button,
    Column,
    Node,
    Phrase,
    Pickable,
    Row,
    Screen,
    Space,
    Sprite,
    Square,
    Text,
    TitleLine,
    _,
    chosen,
    joined,
    ngettext,
)
from game.player.records import DayMark, FirstGo
from game.rules.puzzle import balls_on
from game.saves.games import Source
from game.solver.deals.daily import daily_puzzle
from scenes.kit.app import Context
from scenes.kit.bars import big_button, note
from scenes.kit.pages import PagedScene
from scenes.kit.text.figures import month_and_year, short_weekday, weekday_and_date
from scenes.rays.words.outcomes import DAY_SPRITES

_MONTHS = 12  # how far back the calendar turns
_DAY = Rect(8, 50, 32, 31)
_NOTES = {
    DayMark.SOLVED: Phrase("Solved."),
    DayMark.ASSISTED: Phrase("Solved with help. It keeps the streak."),
    DayMark.MISSED: Phrase("Missed. Only the first go earns a tick."),
}


def _days_from(first: date) -> dict[date, Rect]:
    """A month's days, each with its square."""
    lead, length = calendar.monthrange(first.year, first.month)
    places = enumerate(divmod(lead + day, 7) for day in range(length))
    return {
        first + timedelta(day): _DAY.move(column * _DAY.width, week * _DAY.height) for day, (week, column) in places
    }


class Dates(PagedScene):
    stands_alone = True

    def __init__(self, context: Context) -> None:
        super().__init__(context.newton)
        self._player, self._places = context.player, context.places
        self._today = self.newton.today
        self._choose(self._today)

    def _choose(self, day: date) -> None:
        self.chosen = max(day, self._month(0))
        self.page = _MONTHS - 1 - 12 * (self._today.year - self.chosen.year) - self._today.month + self.chosen.month
        self._days = _days_from(self._month(self.page))

    def _on_pick(self, day: date) -> None:
        if day > self._today:
            self.say(_("That day's game is not out yet."))
        else:
            self.chosen = day

    def tick(self, is_in_view: bool) -> None:
        before, self._today = self._today, self.newton.today
        if self._today != before:
            self._choose(self._today if self.chosen == before else min(self.chosen, self._today))

    def pulse(self) -> Hashable:
        return self._today, self._player.has_records

    def _month(self, page: int) -> date:
        year, month = divmod(self._today.year * 12 + self._today.month - _MONTHS + page, 12)
        return date(year, month + 1, 1)

    def page_titles(self) -> list[str]:
        return [month_and_year(self._month(page)) for page in range(_MONTHS)]

    def on_turned(self) -> None:
        self._choose(self._today if self.page == _MONTHS - 1 else self._month(self.page))

    def _first_go(self, day: date) -> FirstGo | None:
        """One that was played early counts when its day comes."""
        return self._player.records.days.get(day) if day <= self._today else None

    def _is_begun(self, day: date) -> bool:
        return any(each.saved.day == day and each.saved.is_waiting for each in self._player.rounds)

    def _play(self) -> None:
        open_daily = partial(self._places.open_puzzle, source=Source.DAILY, day=self.chosen)
        self.work_on(daily_puzzle(self.chosen), open_daily)

    def view(self) -> Screen:
        player, first_go = self._player, self._first_go(self.chosen)
        streak = ngettext("streak: {count} day", "streak: {count} days", player.records.streak(self._today))
        when = _("Today") if self.chosen == self._today else weekday_and_date(self.chosen)
        weekdays = [_weekday(date(2001, 1, day)) for day in range(1, 8)]  # from a Monday
        month = Board(self._draw, self._squares, Pickable(self._days.items()), self._on_pick, label=_("Calendar"))
        return Screen(
            TitleLine(month_and_year(self.chosen), [streak] if player.has_records else []),
            [
                Row(weekdays, at=Rect(_DAY.x, 23, 7 * _DAY.width, 26)),
                replace(month, at=Rect(_DAY.topleft, (7 * _DAY.width, 6 * _DAY.height))),
                note(
                    ngettext("{day}: {count} ball", "{day}: {count} balls", balls_on(self.chosen), day=when),
                    244,
                    Font.BOLD,
                ),
                note(_NOTES[first_go.mark]() if first_go else _("The same fair game on every Newton."), 259),
                big_button(Button(_("Go On") if self._is_begun(self.chosen) else _("Play"), self._play, "return")),
            ],
            bar=self.bar(Button(_("Review"), partial(self._places.review, first_go.result), "r") if first_go else None),
        )

    def _squares(self) -> Iterator[Square]:
        for day, at in self._days.items():
            first_go = self._first_go(day)
            how = _NOTES[first_go.mark]() if first_go else _("begun") if self._is_begun(day) else ""
            state = joined(weekday_and_date(day), chosen(day == self.chosen), how, by=", ")
            yield Square(label=str(day.day), state=state, name=day, at=at)

    def _draw(self, canvas: Canvas) -> None:
        for day, rect in self._days.items():
            self._draw_day(canvas, day, Rect(rect.topleft, (rect.width + 1, rect.height + 1)))

    def _draw_day(self, canvas: Canvas, day: date, rect: Rect) -> None:
        canvas.frame(rect, width=2 if day == self._today else 1)
        canvas.text(str(day.day), Rect(rect.x + 4, rect.y + 2, 16, 12), Font.BOLD if day <= self._today else Font.PLAIN)
        if day > self._today:
            canvas.grey(Rect(rect.x + 1, rect.y + 15, rect.width - 2, rect.height - 16), Grey.FAINT)
        if first_go := self._first_go(day):
            canvas.sprite(DAY_SPRITES[first_go.mark], (rect.right - 11, rect.bottom - 11))
        elif self._is_begun(day):
            canvas.sprite("parts/busy-0", (rect.right - 11, rect.bottom - 11))
        if day == self.chosen:
            canvas.invert(rect.inflate(-4, -4))


def _weekday(day: date) -> Node:
    """Its name, over a dot for each of its balls."""
    rows = [min(4, balls_on(day) - done) for done in range(0, balls_on(day), 4)]
    dots = [Row([Sprite("parts/dot", width=6) for _dot in range(count)], align="centre", height=6) for count in rows]
    return Column([Text(short_weekday(day), Font.BOLD, "centre"), Space(1), *dots], width=_DAY.width)

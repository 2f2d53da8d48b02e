"""Dates: a month's calendar, with a Black Box puzzle for each day."""

import calendar
from collections.abc import Callable, Hashable
from datetime import date, timedelta
from functools import partial

from pygame import Rect

from game.newton.drawing import Canvas, Font, Grey, Point
from game.newton.ui import Command, Control, PenArea, Phrase, _, draw_title, ngettext
from game.player.records import DayMark
from game.rules.puzzle import balls_on
from game.saves.games import Source
from game.solver.daily import daily_puzzle
from scenes.kit import bars as masthead
from scenes.kit.app import Context
from scenes.kit.pages import PagedScene
from scenes.kit.text.dates import month_and_year, short_weekday, weekday_and_date
from scenes.rays.outcomes import DAY_SPRITES

_MONTHS = 12  # how far back the calendar turns
_DAY = Rect(8, 50, 32, 31)
_NOTES = {
    DayMark.SOLVED: Phrase("Solved."),
    DayMark.ASSISTED: Phrase("Solved with help. It keeps the streak."),
    DayMark.MISSED: Phrase("Missed. Only the first go earns a tick."),
}


class Month(PenArea):
    def __init__(self, first: date, on_pick: Callable[[date], object]) -> None:
        lead, length = calendar.monthrange(first.year, first.month)
        places = (divmod(lead + day, 7) for day in range(length))
        self.days = {
            first + timedelta(day): _DAY.move(column * _DAY.width, week * _DAY.height)
            for day, (week, column) in enumerate(places)
        }
        self._on_pick = on_pick

    def squares(self) -> list[Rect]:
        return list(self.days.values())

    def on_tap(self, point: Point) -> None:
        self._on_pick(next(day for day, rect in self.days.items() if rect.collidepoint(point)))


class Dates(PagedScene):
    area: Month

    def __init__(self, context: Context) -> None:
        super().__init__(context.newton)
        self._player, self._places = context.player, context.places
        self._today = self.newton.clock.now().date()
        self._choose(self._today)

    def _choose(self, day: date) -> None:
        self.chosen = max(day, self._month(0))
        self.page = _MONTHS - 1 - 12 * (self._today.year - self.chosen.year) - self._today.month + self.chosen.month
        self.area = Month(self._month(self.page), self._on_pick)

    def _on_pick(self, day: date) -> None:
        if day > self._today:
            self.say(_("That day's puzzle is not out yet."))
        else:
            self.chosen = day

    def tick(self, is_in_view: bool) -> None:
        before, self._today = self._today, self.newton.clock.now().date()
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

    def controls(self) -> list[Control]:
        label = _("Go On") if self._player.is_playing(self.chosen) else _("Play")
        return [*masthead.big_buttons([Command(label, self._play, "return")]), *super().controls()]

    def commands(self) -> list[Command]:
        first_go = self._player.records.days.get(self.chosen)
        return [Command(_("Review"), partial(self._places.review, first_go.result), "r")] if first_go else []

    def _play(self) -> None:
        open_daily = partial(self._places.open_puzzle, source=Source.DAILY, day=self.chosen)
        self.newton.jobs.start(self, daily_puzzle(self.chosen), open_daily)

    def draw(self, canvas: Canvas) -> None:
        records, facts = self._player.records, []
        if self._player.has_records:
            facts.append(ngettext("streak: {count} day", "streak: {count} days", records.streak(self._today)))
        draw_title(canvas, month_and_year(self.chosen), *facts)
        for column in range(7):
            _draw_heading(canvas, column)
        for day, rect in self.area.days.items():
            self._draw_day(canvas, day, Rect(rect.topleft, (rect.width + 1, rect.height + 1)))
        when = _("Today") if self.chosen == self._today else weekday_and_date(self.chosen)
        balls = ngettext("{day}: {count} ball", "{day}: {count} balls", balls_on(self.chosen), day=when)
        masthead.draw_note(canvas, balls, 244, Font.BOLD)
        first_go = records.days.get(self.chosen)
        masthead.draw_note(
            canvas, _NOTES[first_go.mark]() if first_go else _("The same fair puzzle on every Newton."), 259
        )

    def _draw_day(self, canvas: Canvas, day: date, rect: Rect) -> None:
        canvas.frame(rect, width=2 if day == self._today else 1)
        canvas.text(str(day.day), Rect(rect.x + 4, rect.y + 2, 16, 12), Font.BOLD if day <= self._today else Font.PLAIN)
        if day > self._today:
            canvas.grey(Rect(rect.x + 1, rect.y + 15, rect.width - 2, rect.height - 16), Grey.FAINT)
        if first_go := self._player.records.days.get(day):
            canvas.sprite(DAY_SPRITES[first_go.mark], (rect.right - 11, rect.bottom - 11))
        elif self._player.is_playing(day):
            canvas.sprite("parts/busy-0", (rect.right - 11, rect.bottom - 11))
        if day == self.chosen:
            canvas.invert(rect.inflate(-4, -4))


def _draw_heading(canvas: Canvas, column: int) -> None:
    day, head = date(2001, 1, 1 + column), Rect(_DAY.x + column * _DAY.width, 23, _DAY.width, 12)  # from a Monday
    canvas.text(short_weekday(day), head, Font.BOLD, "centre")
    for ball in range(balls_on(day)):
        row, place = divmod(ball, 4)
        x = head.centerx + 3 * (2 * place + 1 - min(4, balls_on(day) - 4 * row))
        canvas.sprite("parts/dot", (x, head.bottom + 4 + 6 * row))

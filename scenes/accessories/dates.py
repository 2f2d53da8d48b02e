"""Dates: a month's calendar, with a Black Box puzzle for each day."""

from __future__ import annotations

import calendar
from datetime import date, timedelta

from pygame import Rect

from game.newton.drawing.assets import Font
from game.newton.drawing.canvas import Canvas
from game.newton.drawing.colours import Grey
from game.newton.drawing.regions import Point
from game.newton.ui.bars import Command, draw_title
from game.newton.ui.controls import Control
from game.saves.games import Source
from game.solver.daily import balls_on, daily_puzzle

from ..kit import Kit
from ..pages.paged import PagedScene
from ..parts import masthead
from ..words.figures import counted

_MONTHS = 12  # how far back the calendar turns
_DAY = Rect(8, 50, 32, 31)


class Dates(PagedScene):
    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        self.page = _MONTHS - 1
        self._today = self.chosen = self.newton.clock.now().date()

    def tick(self) -> None:
        today = self.newton.clock.now().date()
        if today != self._today:
            chosen = today if self.chosen == self._today else min(self.chosen, today)
            months_back = 12 * (today.year - chosen.year) + today.month - chosen.month
            self._today, self.page = today, max(0, _MONTHS - 1 - months_back)
            self.chosen = max(chosen, self._month(0))
            self.newton.redraw()

    def _month(self, page: int) -> date:
        year, month = divmod(self._today.year * 12 + self._today.month - _MONTHS + page, 12)
        return date(year, month + 1, 1)

    def page_titles(self) -> list[str]:
        return [f"{self._month(page):%B %Y}" for page in range(_MONTHS)]

    def turn_to(self, page: int) -> None:
        super().turn_to(page)
        if page == self.page:
            self.chosen = self._today if page == _MONTHS - 1 else self._month(page)

    def _days(self) -> dict[date, Rect]:
        first = self._month(self.page)
        lead, length = calendar.monthrange(first.year, first.month)
        places = (divmod(lead + day, 7) for day in range(length))
        return {
            first + timedelta(day): _DAY.move(column * _DAY.width, week * _DAY.height)
            for day, (week, column) in enumerate(places)
        }

    def squares(self) -> list[Rect]:
        return list(self._days().values())

    def on_tap(self, point: Point) -> None:
        day = next((day for day, rect in self._days().items() if rect.collidepoint(point)), None)
        if day and day > self._today:
            self.say("That day's puzzle is not out yet.")
        elif day:
            self.chosen = day

    def controls(self) -> list[Control]:
        label = "Go On" if self.kit.player.is_playing(self.chosen) else "Play"
        return [*masthead.big_buttons([Command(label, self._play, "return")]), *super().controls()]

    def _play(self) -> None:
        day = self.chosen
        self.newton.jobs.start(self, daily_puzzle(day), lambda puzzle: self.kit.open_puzzle(puzzle, Source.DAILY, day))

    def draw(self, canvas: Canvas) -> None:
        records = self.kit.player.records
        streak = [f"streak: {counted(records.streak(self._today), 'day')}"] * self.kit.player.has_records
        draw_title(canvas, self.page_titles()[self.page], *streak)
        for column, name in enumerate(("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")):
            head = Rect(_DAY.x + column * _DAY.width, 23, _DAY.width, 12)
            canvas.text(name, head, Font.BOLD, "centre")
            balls = balls_on(date.min + timedelta(column))  # the first day of all was a Monday
            for ball in range(balls):
                row, place = divmod(ball, 4)
                x = head.centerx + 3 * (2 * place + 1 - min(4, balls - 4 * row))
                canvas.sprite("parts/dot", (x, head.bottom + 4 + 6 * row))
        for day, rect in self._days().items():
            self._draw_day(canvas, day, Rect(rect.topleft, (rect.width + 1, rect.height + 1)))
        when = "Today" if self.chosen == self._today else f"{self.chosen:%A} {self.chosen.day} {self.chosen:%B}"
        masthead.draw_note(canvas, f"{when}: {balls_on(self.chosen)} balls", 244, Font.BOLD)
        notes = {
            None: "The same fair puzzle on every Newton.",
            True: "Solved.",
            False: "Missed. Only the first go earns a tick.",
        }
        masthead.draw_note(canvas, notes[records.days.get(self.chosen)], 259)

    def _draw_day(self, canvas: Canvas, day: date, rect: Rect) -> None:
        canvas.frame(rect, width=2 if day == self._today else 1)
        canvas.text(str(day.day), Rect(rect.x + 4, rect.y + 2, 16, 12), Font.BOLD if day <= self._today else Font.PLAIN)
        if day > self._today:
            canvas.grey(Rect(rect.x + 1, rect.y + 15, rect.width - 2, rect.height - 16), Grey.FAINT)
        if (won := self.kit.player.records.days.get(day)) is not None:
            canvas.sprite("parts/tick" if won else "parts/cross", (rect.right - 11, rect.bottom - 11))
        elif self.kit.player.is_playing(day):
            canvas.sprite("parts/busy-0", (rect.right - 11, rect.bottom - 11))
        if day == self.chosen:
            canvas.invert(rect.inflate(-4, -4))

"""A guided first game. The player makes every move, and finds the last ball alone. The game is not saved."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import partial

from pygame import Rect

from game.newton.drawing import Canvas, Font, Point
from game.newton.ui import Action, Command, Control, Icon, Newton, Scene, _
from game.player.stopwatch import Stopwatch
from game.player.undone import Undone
from game.rules.errors import IllegalMove
from game.rules.grid import Cell, Port
from game.rules.moves import Guess, Move
from game.rules.puzzle import puzzle_of
from game.rules.rays import BLACK_BOX
from game.rules.round import Round
from game.saves.prefs import SHOW_CLOCK, Prefs
from game.saves.ray_prefs import LEARNED, TICK_MARKERS

from ..board.geometry import Place
from ..board.overlay import Overlay
from ..board.styles import BLACK_BOX_STYLE
from ..match.coach import CoachCard
from ..match.pause import Paused
from ..parts import panel
from ..parts.status_bar import status_bar
from ..rays.par import Par
from ..rays.review import ReviewScene
from ..rays.round_board import TIME_IN_TITLE, RoundBoard
from ..rays.teaching.assist import Assist
from ..words.refusals import RAY_REFUSALS, why_refused
from .tutorial_steps import LAYOUT, LESSONS, Lesson

TUTORIAL_KEY = "tutorial"  # in the progress that is kept
_TASK = Rect(panel.CARD.x, panel.CARD.bottom - 12, panel.CARD.width, 12)
_REASON = Rect(panel.CARD.topleft, (panel.CARD.width, 36))


class Tutorial(Scene):
    def __init__(self, newton: Newton, prefs: Prefs, on_finish: Action) -> None:
        super().__init__(newton)
        self._on_finish = on_finish
        self._prefs, self._stopwatch = prefs, Stopwatch(newton.clock)
        self.round = self._as_taught = Round(puzzle_of(BLACK_BOX, LAYOUT))
        self.board = RoundBoard(newton, BLACK_BOX_STYLE, self, self._on_previewed)
        self.area = self.board.area
        self.coaching = CoachCard(newton, partial(Assist, newton, lambda: self.round.view(), self.board.act))
        self._undone = Undone[Round]()
        self.done = 0  # lessons

    def go_on_from(self, earlier: Tutorial) -> None:
        self.round, self._as_taught, self.done = earlier.round, earlier._as_taught, earlier.done
        self._stopwatch = earlier._stopwatch
        self.board.on_change()

    @property
    def lesson(self) -> Lesson | None:
        return LESSONS[self.done] if self.done < len(LESSONS) else None

    def play(self, move: Move) -> bool:
        if self.lesson and move != self.lesson.move:
            self.say(self.lesson.task())
            return False
        is_played = self._attempt(partial(self.round.play, move))
        if is_played and self.lesson:
            self.done, self._as_taught = self.done + 1, self.round
        return is_played

    def _attempt(self, change: Callable[[], Round]) -> bool:
        try:
            self.round = change()
        except IllegalMove as refusal:
            self.say(why_refused(refusal, RAY_REFUSALS))
            return False
        self.board.on_change()
        (self.coaching.close if self.round.is_over else self.coaching.refresh)()
        return True

    def _on_previewed(self, port: Port) -> None:
        if self.lesson and self.lesson.move is None and port == self.lesson.place:
            self.done += 1

    def _guess(self) -> None:
        if len(self.round.balls) < len(LAYOUT.balls):
            self.newton.show_banner(_("Place all three balls first."))
        elif self.round.balls == LAYOUT.balls:
            self.play(Guess())
            self._prefs.set(LEARNED, self._prefs[LEARNED] | {TUTORIAL_KEY})
        elif self.board.pick_out_a_misfit():
            self.board.line = _("Not yet: the highlighted marker disagrees.\nIn a real game, a guess is final.")
        else:
            self.board.line = _("Not yet. Fire more rays to be sure.\nIn a real game, a guess is final.")

    def on_icon(self, icon: Icon) -> bool:
        if self.lesson and icon in (Icon.UNDO, Icon.ASSIST):
            self.say(self.lesson.task())
        elif icon is Icon.UNDO:
            if self._attempt(lambda: self._undone.keep(self.round, self.round.undo())):
                self.board.line = _("Undone.")
        elif icon is Icon.REDO:
            if self._attempt(partial(self._undone.redo, self.round)):
                self.board.line = _("Redone.")
        elif icon is Icon.ASSIST and self.round.is_over:
            par = Par(self.newton.jobs, self.round.puzzle)
            self.newton.navigator.cover(ReviewScene(self.newton, BLACK_BOX_STYLE, self.round, par))
        else:
            return self.coaching.on_icon(icon)
        return True

    @property
    def _has_card(self) -> bool:
        return self.round is self._as_taught or self.round.is_over or bool(self.coaching.coach)

    def say(self, line: str) -> None:
        if self._has_card:
            super().say(line)
        else:
            self.board.line = line

    @property
    def _shown_seconds(self) -> float | None:
        return self._stopwatch.seconds if self._prefs[SHOW_CLOCK] else None

    def _pause(self) -> None:
        self.newton.navigator.cover(Paused(self.newton, self._shown_seconds))

    def is_a_question(self, cell: Cell) -> bool:
        return bool(self.coaching.coach and self.coaching.coach.ask_about(cell))

    def on_tap(self, point: Point) -> None:
        if TIME_IN_TITLE.collidepoint(point) and self._prefs[SHOW_CLOCK] and not self.round.is_over:
            self._pause()

    def controls(self) -> list[Control]:
        if self.round.is_over:
            return status_bar(self, [Command(_("Finish"), self.closing(self._on_finish), "return")], [], self.close)
        guess = [] if self.lesson else [Command(_("Guess"), self._guess, "g")]
        in_panel, lessons = self.coaching.controls(), Command(_("Lessons"), self.closing(self._on_finish))
        if self._undone.can_redo(self.round) and not self._has_card:
            in_panel = panel.redo_button(self.newton.canvas, partial(self.on_icon, Icon.REDO))
        return [*in_panel, *status_bar(self, [lessons], guess, self.close, self._pause)]

    def tick(self, is_in_view: bool) -> None:
        self._stopwatch.follow(self.round, is_in_view)

    def on_closed(self) -> None:
        self.tick(is_in_view=False)
        self.coaching.close()

    @property
    def _nod(self) -> int:
        return 2 * (int(self.newton.clock.seconds() * 2) % 2)

    def pulse(self) -> Hashable:
        board = self.board.pulse(self.newton.navigator.top is self)
        return int(self._stopwatch.seconds), board, self.coaching.pulse(), self.lesson and self._nod

    def draw(self, canvas: Canvas) -> None:
        assist, lesson = self.coaching.coach, self.lesson
        self.board.draw_title(canvas, _("Tutorial"), self._shown_seconds)
        overlay = assist.shown.overlay if assist else Overlay((lesson.place,)) if lesson else None
        self.board.draw(self.press, overlay, self._prefs[TICK_MARKERS])
        if lesson:
            self._point_at(canvas, lesson.place)
            panel.draw_card(canvas, "", lesson.reason(), _REASON)
            canvas.text(
                (lesson.key_task if self.newton.uses_keys and lesson.key_task else lesson.task)(), _TASK, Font.BOLD
            )
        elif assist:
            self.coaching.draw(canvas)
        elif self.round.is_over:
            text = _(
                "In a real game a guess is final, so be sure first. Fewer shots and less time make a higher score."
            )
            panel.draw_card(canvas, _("You found them all!"), text)
        elif self._has_card:
            text = _("Fire where you like, work out where it is, and place it. Then tap Guess. The bulb gives hints.")
            panel.draw_card(canvas, _("One ball is left, and it is all yours."), text)
        else:
            self.board.draw_advice(canvas, self.press, shows_legend=not self._undone.can_redo(self.round))

    def _point_at(self, canvas: Canvas, place: Place) -> None:
        geometry = self.board.area.geometry
        if not self.press:
            x, y = geometry.centre(place)
            # It points from the middle, so that it covers no marker.
            reach = (17 + self._nod) * (1 if x < geometry.grid.centerx or y < geometry.grid.y else -1)
            canvas.sprite("parts/stylus" if reach > 0 else "parts/stylus-above", (x + reach, y + reach))

"""A guided first game. The player makes every move, and finds the last ball alone."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING, Any

from pygame import Rect

from game.newton.drawing.assets import Font
from game.newton.drawing.canvas import Canvas
from game.newton.drawing.regions import Point
from game.newton.pen.press import Press
from game.newton.ui.bars import Command
from game.newton.ui.controls import Control
from game.newton.ui.scene import Icon
from game.player.match import Match
from game.rules.grid import Layout, Port, line_from
from game.rules.moves import Fire, Guess, Move, Note, SetNotes, ToggleBall
from game.rules.puzzle import puzzle_of
from game.rules.rays import BLACK_BOX, unexplained
from game.rules.round import Round
from game.saves.codec import Summary
from game.saves.games import Ending, SavedGame, Source
from game.saves.ray_games import RAY_CODECS

from ..board import marking
from ..board.geometry import Place
from ..parts import panel
from ..parts.status_bar import status_bar
from ..rays.play import PlayScene

if TYPE_CHECKING:
    from .program import BlackBox

_TASK = Rect(panel.CARD.x, panel.CARD.bottom - 12, panel.CARD.width, 12)
_REASON = Rect(panel.CARD.topleft, (panel.CARD.width, 36))

LAYOUT = Layout(6, 6, frozenset({(2, 3), (5, 4), (4, 2)}))


@dataclass(frozen=True)
class Lesson:
    place: Place
    move: Move | None  # None asks for a hold on the port
    task: str
    reason: str
    key_task: str = ""


def _fire(name: str, task: str, reason: str) -> Lesson:
    return Lesson(Port.parse(name), Fire(Port.parse(name)), task, reason)


LESSONS = (
    _fire(
        "T0",
        "Tap the boxed edge square.",
        "Three balls are hidden in this box. You find them by firing rays in from the edge.",
    ),
    Lesson(
        Port("T", 0),
        SetNotes(tuple(line_from(Port("T", 0), 6, 6)), Note.EMPTY),
        "Draw a line down from the boxed marker.",
        "Matching markers show where that ray went in and out. "
        "Most likely it met nothing, so note its column as empty.",
        "Press X on the boxed marker.",
    ),
    _fire("T3", "Now tap this edge square.", "Hatching is only a note to yourself. It costs nothing."),
    _fire(
        "L1", "Fire from the side, here.", "A grey marker is a hit: that ray ran into a ball. But how far down is it?"
    ),
    Lesson(
        (2, 3),
        ToggleBall((2, 3)),
        "Tap the boxed square to place a ball.",
        "That ray came out at the top. Rays turn away from a ball's corner, and a ball here explains the hit too.",
    ),
    Lesson(
        Port("L", 1),
        None,
        "Press and hold the boxed marker.",
        "A hold tests your idea for free. It shows where a ray would go among the balls that you placed.",
        "Hold H down on the boxed marker.",
    ),
    _fire("B5", "Tap this edge square.", "Your ray joined the two markers, so your ball fits. Two balls to go."),
    Lesson(
        (5, 4),
        ToggleBall((5, 4)),
        "Place a ball on the boxed square.",
        "That ray came back. A ball right beside the way in does that, and in a corner there is only one such square.",
    ),
    Lesson(
        (0, 1),
        SetNotes(((0, 1),), Note.EMPTY),
        "Hold the boxed square, then lift.",
        "A hold on one square leaves a note: first 'empty', then a ? for 'maybe', then none again.",
        "Press H on the boxed square.",
    ),
)


class _Nobody:
    def keep(self, match: Match[Any], has_just_ended: bool) -> None: ...

    def ending_of(self, saved: SavedGame[Any], summary: Summary) -> Ending:
        return Ending("tutorial", datetime.min, *summary)


class Tutorial(PlayScene):
    """Its round is never saved, and leaves no record."""

    def __init__(self, program: BlackBox) -> None:
        saved = SavedGame("tutorial", RAY_CODECS[BLACK_BOX], Round(puzzle_of(BLACK_BOX, LAYOUT)), Source.CODE, order=0)
        super().__init__(program, Match(saved, program.kit.newton.clock, _Nobody()))
        self.title, self.can_set_a_record = "Tutorial", False
        self.done = 0  # lessons

    @property
    def lesson(self) -> Lesson | None:
        return LESSONS[self.done] if self.done < len(LESSONS) else None

    def play(self, move: Move) -> bool:
        if self.lesson and move != self.lesson.move:
            self.newton.show_banner(self.lesson.task)
            return False
        if move == Guess() and self.round.balls != LAYOUT.balls:
            is_refuted = unexplained(BLACK_BOX, self.round.placed, self.round.clues)
            self.line = (
                "Not yet. Hold each marker: one of them disagrees."
                if is_refuted
                else "Not yet. Fire more rays to be sure."
            )
            return False
        is_played = super().play(move)
        self._advance(is_played)
        return is_played

    def _advance(self, is_done: bool) -> None:
        self.done += is_done and self.lesson is not None

    def guess(self) -> None:
        if len(self.round.balls) < len(LAYOUT.balls):
            self.newton.show_banner("Place all three balls first.")
        else:
            self.play(Guess())

    def on_hold(self, point: Point) -> None:
        if self.lesson and self.lesson.move is None:
            self._advance(self.geometry.place_at(point) == self.lesson.place)
        else:
            super().on_hold(point)

    def on_stroke(self, press: Press) -> None:
        if self.lesson and self.lesson.move is None and marking.previewed_port(self.geometry, press):
            self.on_hold(press.start)
        else:
            super().on_stroke(press)

    def on_icon(self, icon: Icon) -> bool:
        if self.lesson and icon in (Icon.UNDO, Icon.ASSIST):
            self.newton.show_banner(self.lesson.task)
            return True
        return super().on_icon(icon)

    def say(self, line: str) -> None:
        if self.lesson:
            self.newton.show_banner(line)
        else:
            super().say(line)

    def shareable(self) -> None:
        return None

    def controls(self) -> list[Control]:
        if self.ending:
            return status_bar(self, [Command("Finish", self.close, "return")], [], self.close, self.pause)
        bar = status_bar(self, [], [] if self.lesson else self.chief_commands(), self.close, self.pause)
        return [*self.panel_controls(), *bar]

    def draw_board(self, canvas: Canvas) -> None:
        super().draw_board(canvas)
        if self.lesson:
            self.view.box(self.lesson.place)
            if not self.press:
                x, y = self.geometry.centre(self.lesson.place)
                # It points from the middle, so that it covers no marker.
                reach = (17 + self._nod) * (1 if x < self.geometry.grid.centerx or y < self.geometry.grid.y else -1)
                canvas.sprite("parts/stylus" if reach > 0 else "parts/stylus-above", (x + reach, y + reach))

    @property
    def _nod(self) -> int:
        return 2 * (int(self.newton.clock.seconds() * 2) % 2)

    def pulse(self) -> Hashable:
        return super().pulse(), self.lesson and self._nod

    def draw_advice(self, canvas: Canvas) -> None:
        if self.lesson:
            panel.draw_card(canvas, "", self.lesson.reason, _REASON)
            task = self.lesson.key_task if self.newton.uses_keys else ""
            canvas.text(task or self.lesson.task, _TASK, Font.BOLD)
        elif len(self.round.moves) < len(LESSONS):
            text = "Fire where you like, work out where it is, and place it. Then tap Guess. The bulb gives hints."
            panel.draw_card(canvas, "One ball is left, and it is all yours.", text)
        else:
            super().draw_advice(canvas)

    def draw_result(self, canvas: Canvas) -> None:
        text = "That is the whole game. Fewer shots and less time make a higher score."
        panel.draw_card(canvas, "You found them all!", text)

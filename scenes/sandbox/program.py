"""The Sandbox's board: place any balls, and watch every ray."""

from __future__ import annotations

from functools import partial
from typing import Any

from pygame import Rect

from game.newton.drawing.canvas import Canvas
from game.newton.drawing.regions import BOARD, PANEL
from game.newton.ui.bars import Command, draw_title
from game.newton.ui.controls import Control
from game.newton.ui.lists import picker
from game.newton.ui.scene import Scene
from game.newton.ui.slips import Slip, centred
from game.player.puzzles import note_hidden
from game.rules.grid import Layout, most_balls, ports_of
from game.rules.marks import Marks
from game.rules.moves import Erase
from game.rules.puzzle import Puzzle, puzzle_of
from game.rules.rays import RULE_SETS
from game.rules.short_code import grouped
from game.saves.prefs import Pref
from game.saves.ray_prefs import SANDBOX_LAYOUT, SANDBOX_RULES

from ..board import marking
from ..board.live import LiveBoard
from ..board.styles import BLACK_BOX_STYLE, style_of
from ..context import Context
from ..match.kit import SampleScene
from ..pages.sheets import PICTURE, HelpSheets
from ..parts import panel
from ..parts.sharing import Shareable
from ..parts.status_bar import status_bar
from ..rays.settings import size_pickers
from ..words.figures import counted
from .hide import HideSlip


class Sandbox:
    def __init__(self, kit: Context) -> None:
        self._kit = kit

    def open(self) -> Scene:
        return SandboxScene(self._kit)

    def help(self) -> HelpSheets:
        return HelpSheets(
            self._kit.newton, "sandbox", partial(LiveBoard.from_sheet, self._kit.newton, BLACK_BOX_STYLE, PICTURE)
        )

    def card(self) -> None:
        return None


class SandboxScene(SampleScene):
    sample: LiveBoard

    def __init__(self, kit: Context) -> None:
        super().__init__(kit)
        self.sample = self._make_board()

    def _make_board(self) -> LiveBoard:
        prefs = self.kit.player.prefs
        layout, style = prefs[SANDBOX_LAYOUT], style_of(prefs[SANDBOX_RULES])
        board = LiveBoard(self.newton, style, BOARD, Marks(layout), ports_of(layout.rows, layout.cols))
        board.latest, board.line = (
            None,
            f"Tap to place a {style.ball}, and drag it about. Tap a {style.marker} to follow its ray.",
        )
        board.on_change = lambda: self.kit.prefs.set(SANDBOX_LAYOUT, board.marks.layout)
        return board

    def change(self, pref: Pref[Any], value: object) -> None:
        self.kit.prefs.set(pref, value)
        self.sample = self._make_board()

    def _puzzle(self) -> Puzzle | None:
        layout = self.sample.marks.layout
        is_playable = 1 <= len(layout.balls) <= most_balls(layout.rows, layout.cols)
        return puzzle_of(self.sample.style.rules, layout) if is_playable else None

    def shareable(self) -> Shareable | None:
        puzzle = self._puzzle()
        if not puzzle:
            return None
        note_hidden(self.kit.player, puzzle.layout)
        return Shareable(grouped(puzzle.code))

    def controls(self) -> list[Control]:
        titles, current = ([style_of(rules).title for rules in RULE_SETS], RULE_SETS.index(self.sample.style.rules))
        place = Rect(56, PANEL.bottom - 26, 128, 21)
        rules = picker(
            self.newton,
            place,
            "Rules",
            dict(enumerate(titles)),
            current,
            lambda pick: self.change(SANDBOX_RULES, RULE_SETS[pick]),
        )
        left = [
            Command("Help", self.kit.places.show_help),
            Command("Size", lambda: self.newton.navigator.cover(SizeSlip(self)), "s"),
        ]
        left += [Command("Clear", self._clear, "c")] * bool(self.sample.marks.layout.balls)
        return [rules, *status_bar(self, left, [Command("Hide", self._hide, "g")], self.kit.places.go_home)]

    def _clear(self) -> None:
        everything = Erase((*self.sample.marks.layout.balls, *self.sample.marks.notes))
        marking.poof(self.newton, self.sample.geometry, everything)
        self.sample.mark(everything)

    def _hide(self) -> None:
        layout = self.sample.marks.layout
        if puzzle := self._puzzle():
            self.newton.navigator.cover(HideSlip(self.kit, puzzle))
        else:
            self.say(f"This size can hide from 1 to {most_balls(layout.rows, layout.cols)} {self.sample.style.ball}s.")

    def say(self, line: str) -> None:
        self.sample.line = line

    def draw(self, canvas: Canvas) -> None:
        draw_title(canvas, "Sandbox", counted(len(self.sample.marks.layout.balls), self.sample.style.ball))
        self.sample.draw(canvas, self.press)
        panel.draw_line(canvas, self.sample.line)


class SizeSlip(Slip):
    def __init__(self, sandbox: SandboxScene) -> None:
        super().__init__(sandbox.newton, centred(98), "Sandbox Size")
        self._sandbox = sandbox

    def fields(self) -> list[Control]:
        layout = self._sandbox.sample.marks.layout
        return size_pickers(self._sandbox.kit, self.body, layout.rows, layout.cols, self._resize)

    def commands(self) -> list[Command]:
        return [Command("Done", self.close, "return")]

    def _resize(self, rows: int, cols: int) -> None:
        balls = self._sandbox.sample.marks.layout.balls
        self._sandbox.change(
            SANDBOX_LAYOUT, Layout(rows, cols, frozenset((row, col) for row, col in balls if row < rows and col < cols))
        )

"""The Sandbox's board: place any balls, and watch every ray."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.newton.drawing import BOARD, PANEL
from game.newton.ui import (
    HISTORY_STEPS,
    Button,
    Group,
    Icon,
    Nodes,
    Row,
    Scene,
    Screen,
    Slip,
    Space,
    TitleLine,
    _,
    centred,
    picker,
)
from game.player.history import History
from game.player.puzzles import note_hidden
from game.rules.grid import Layout, most_balls, ports_of
from game.rules.marks import Marks
from game.rules.moves import Erase
from game.rules.puzzle import puzzle_of
from game.rules.rays import Rules
from game.saves.ray_prefs import SANDBOX_LAYOUT, SANDBOX_RAYS, SANDBOX_RULES
from scenes.kit import panel
from scenes.kit.app import Context
from scenes.kit.bars import app_bar
from scenes.kit.share.sending import Shareable
from scenes.kit.sheets import PICTURE, HelpSheets
from scenes.rays.board.board import poof
from scenes.rays.board.live import LiveBoard
from scenes.rays.board.styles import BLACK_BOX_STYLE, STYLES
from scenes.rays.new_game.custom import size_pickers
from scenes.rays.print.routes import share_puzzle

from .hide import HideScene


class _Draft(NamedTuple):
    rules: Rules
    marks: Marks
    rays: frozenset[str]  # that Hide gives


class Sandbox(NamedTuple):
    context: Context

    def open(self) -> Scene:
        return SandboxScene(self.context)

    def help(self) -> HelpSheets:
        newton = self.context.newton
        return HelpSheets(
            newton, "sandbox", _("Sandbox"), partial(LiveBoard.from_sheet, newton, BLACK_BOX_STYLE, PICTURE)
        )


class SandboxScene(Scene):
    holds = (SANDBOX_RULES.name, SANDBOX_LAYOUT.name, SANDBOX_RAYS.name)

    def __init__(self, context: Context) -> None:
        super().__init__(context.newton)
        self._context, self._prefs = context, context.prefs
        self._drafts = History(self._saved_draft())
        self._lay_out()

    def _saved_draft(self) -> _Draft:
        return _Draft(self._prefs[SANDBOX_RULES], Marks(self._prefs[SANDBOX_LAYOUT]), self._prefs[SANDBOX_RAYS])

    def _lay_out(self) -> None:
        rules, marks, _rays = self._drafts.now
        ports = ports_of(marks.layout.rows, marks.layout.cols)
        self.board = LiveBoard(self.newton, STYLES[rules], BOARD, marks, ports, self._on_marked)
        self.board.latest, self.board.line = None, STYLES[rules].words.sandbox()

    def _keep(self, draft: _Draft) -> None:
        self._drafts.add(draft)
        self._prefs.set(SANDBOX_RULES, draft.rules)
        self._prefs.set(SANDBOX_LAYOUT, draft.marks.layout)
        self._prefs.set(SANDBOX_RAYS, draft.rays)

    def _on_marked(self) -> None:
        self._keep(self._drafts.now._replace(marks=self.board.marks))

    def _become(self, draft: _Draft) -> None:
        self._keep(draft)
        self._lay_out()

    def _set_rules(self, rules: Rules) -> None:
        self._become(self._drafts.now._replace(rules=rules))

    def _choose_size(self) -> None:
        whole = self._drafts.now  # so that what one size cuts off comes back with a larger one

        def resize(rows: int, cols: int) -> None:
            balls = frozenset((row, col) for row, col in whole.marks.layout.balls if row < rows and col < cols)
            self._become(whole._replace(marks=Marks(Layout(rows, cols, balls))))
            if balls != whole.marks.layout.balls:
                self.say(_("Undo brings back what no longer fits."))

        SizeSlip(self._context, resize, self.on_icon).show()

    def shareable(self) -> Shareable | None:
        """Whoever sees its code may type it in, so from now on it sets no record here."""
        layout = self.board.marks.layout
        if not 1 <= len(layout.balls) <= most_balls(layout.rows, layout.cols):
            return None
        note_hidden(self._context.player, layout)
        return share_puzzle(self._context, puzzle_of(self.board.style.rules, layout))

    def _hide(self) -> None:
        """Hide itself says if there are too few balls, or too many."""
        HideScene(self._context, self.board.style, lambda: self._become(self._saved_draft())).show()

    def view(self) -> Screen:
        board, places, balls = self.board, self._context.places, self.board.marks.layout.balls
        titles = {rules: style.words.title() for rules, style in STYLES.items()}
        rules = picker(self.newton, _("Rules"), titles, board.style.rules, self._set_rules)
        redo = Button(_("Redo"), partial(self.on_icon, Icon.REDO)) if self._drafts.can_redo else None
        size, clear = Button(_("Size"), self._choose_size, "s"), Button(_("Clear"), self._clear, "c") if balls else None
        foot = [size, replace(rules, at=Rect(56, PANEL.bottom - 26, 118, 21)), Space(), redo]
        return Screen(
            TitleLine(_("Sandbox"), [board.style.words.balls(len(balls))]),
            [board.view(self.press)],
            Group([panel.advice(board.line), Row(foot, gap=2, at=panel.FOOT)]),
            app_bar(self, places, [clear], [Button(_("Hide"), self._hide, "g")]),
        )

    def _clear(self) -> None:
        everything = Erase((*self.board.marks.layout.balls, *self.board.marks.notes))
        self._become(self._drafts.now._replace(marks=self.board.marks.after(everything), rays=frozenset()))
        poof(self.newton, self.board.geometry, everything.cells)

    def on_icon(self, icon: Icon) -> bool:
        if has_stepped := icon in HISTORY_STEPS and self._drafts.step(HISTORY_STEPS[icon]):
            self._become(self._drafts.now)
        return has_stepped

    def say(self, line: str) -> None:
        self.board.line = line


class SizeSlip(Slip):
    def __init__(self, context: Context, resize: Callable[[int, int], object], undo: Callable[[Icon], bool]) -> None:
        super().__init__(context.newton, centred(98), _("Sandbox Size"))
        self._prefs, self._resize, self._undo = context.prefs, resize, undo

    def on_icon(self, icon: Icon) -> bool:
        return self._undo(icon)

    def fields(self) -> Nodes:
        layout = self._prefs[SANDBOX_LAYOUT]
        return size_pickers(self.newton, layout.rows, layout.cols, self._resize)

"""The Sandbox's board: place any balls, and watch every ray."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.newton.drawing import BOARD, PANEL, Canvas
from game.newton.ui import Command, Control, Icon, Scene, Slip, _, button_row, centred, draw_title, picker
from game.player.puzzles import note_hidden
from game.rules.grid import Layout, most_balls, ports_of
from game.rules.marks import Marks
from game.rules.moves import Erase
from game.rules.puzzle import Puzzle, puzzle_of
from game.rules.rays import Rules
from game.saves.ray_prefs import SANDBOX_LAYOUT, SANDBOX_RAYS, SANDBOX_RULES

from ..board.live import LiveBoard
from ..board.size import size_pickers
from ..board.styles import BLACK_BOX_STYLE, STYLES
from ..context import Context
from ..pages.sheets import PICTURE, HelpSheets
from ..parts import panel
from ..parts.sharing import Shareable, share_puzzle
from ..parts.status_bar import playing_bar
from .hide import HideScene


class Sandbox:
    def __init__(self, context: Context) -> None:
        self._context = context

    def open(self) -> Scene:
        return SandboxScene(self._context)

    def help(self) -> HelpSheets:
        newton = self._context.newton
        return HelpSheets(
            newton, "sandbox", _("Sandbox"), partial(LiveBoard.from_sheet, newton, BLACK_BOX_STYLE, PICTURE)
        )

    def card(self) -> None:
        return None


class SandboxScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context.newton)
        self._context, self._prefs = context, context.prefs
        self._cleared_rays: dict[Layout, frozenset[str]] = {}  # that Hide had given, for when Undo brings one back
        self._lay_out()

    def _lay_out(self) -> None:
        layout, style = self._prefs[SANDBOX_LAYOUT], STYLES[self._prefs[SANDBOX_RULES]]
        self.board = LiveBoard(self.newton, style, BOARD, Marks(layout), ports_of(layout.rows, layout.cols), self._keep)
        self.board.latest, self.board.line = None, style.words.sandbox()
        self.area = self.board.area

    def _keep(self) -> None:
        self._prefs.set(SANDBOX_LAYOUT, layout := self.board.marks.layout)
        if layout in self._cleared_rays:
            self._prefs.set(SANDBOX_RAYS, self._cleared_rays.pop(layout))

    def _set_rules(self, rules: Rules) -> None:
        self._prefs.set(SANDBOX_RULES, rules)
        self._lay_out()

    def _resize(self, rows: int, cols: int) -> None:
        balls = frozenset((row, col) for row, col in self.board.marks.layout.balls if row < rows and col < cols)
        self._prefs.set(SANDBOX_LAYOUT, Layout(rows, cols, balls))
        self._lay_out()

    def _give_out_puzzle(self) -> Puzzle | None:
        """Make the puzzle. Whoever sees its code may type it in, so from now on it sets no record here."""
        layout = self.board.marks.layout
        if not 1 <= len(layout.balls) <= most_balls(layout.rows, layout.cols):
            return None
        note_hidden(self._context.player, layout)
        return puzzle_of(self.board.style.rules, layout)

    def shareable(self) -> Shareable | None:
        return share_puzzle(puzzle) if (puzzle := self._give_out_puzzle()) else None

    def controls(self) -> list[Control]:
        titles = {rules: style.words.title() for rules, style in STYLES.items()}
        place = Rect(56, PANEL.bottom - 26, 118, 21)
        size = Command(_("Size"), lambda: self.newton.navigator.cover(SizeSlip(self._context, self._resize)), "s")
        clear = [Command(_("Clear"), self._clear, "c")] if self.board.marks.layout.balls else []
        redo = panel.redo_button(self.newton.canvas, partial(self.on_icon, Icon.REDO), PANEL.right - 2)
        return [
            *button_row(self.newton.canvas, [size], PANEL.bottom - 25, left=2),
            picker(self.newton, place, _("Rules"), titles, self.board.style.rules, self._set_rules),
            *(redo if self.board.can_redo else []),
            *playing_bar(self, self._context.places, clear, [Command(_("Hide"), self._hide, "g")]),
        ]

    def _clear(self) -> None:
        everything = Erase((*self.board.marks.layout.balls, *self.board.marks.notes))
        self._cleared_rays[self.board.marks.layout] = self._prefs[SANDBOX_RAYS]
        self._prefs.set(SANDBOX_RAYS, frozenset())
        self.board.on_mark(everything)
        self.board.area.poof(everything)

    def _hide(self) -> None:
        layout = self.board.marks.layout
        if self._give_out_puzzle():
            self.newton.navigator.cover(HideScene(self._context, self.board.style, self._lay_out))
        else:
            self.say(self.board.style.words.hides_from_one(most=most_balls(layout.rows, layout.cols)))

    def on_icon(self, icon: Icon) -> bool:
        return self.board.on_icon(icon)

    def say(self, line: str) -> None:
        self.board.line = line

    def draw(self, canvas: Canvas) -> None:
        draw_title(canvas, _("Sandbox"), self.board.style.words.balls(len(self.board.marks.layout.balls)))
        self.board.draw(canvas, self.press)
        panel.draw_line(canvas, self.board.line)


class SizeSlip(Slip):
    def __init__(self, context: Context, resize: Callable[[int, int], object]) -> None:
        super().__init__(context.newton, centred(98), _("Sandbox Size"))
        self._prefs, self._resize = context.prefs, resize

    def fields(self) -> list[Control]:
        layout = self._prefs[SANDBOX_LAYOUT]
        return size_pickers(self.newton, self.body, layout.rows, layout.cols, self._resize)

    def commands(self) -> list[Command]:
        return [Command(_("Done"), self.close, "return")]

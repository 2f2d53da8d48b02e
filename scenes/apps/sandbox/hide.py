"""Turning the Sandbox's layout into a game for a friend or, with some of its rays given, into a puzzle."""

from dataclasses import replace
from functools import partial

from pygame import Rect

from game.newton.drawing import BOARD, PANEL
from game.newton.pen.press import Press
from game.newton.ui import (
    HISTORY_STEPS,
    Action,
    Button,
    Group,
    Icon,
    Newton,
    Phrase,
    Row,
    Scene,
    Screen,
    Sound,
    Text,
    TitleLine,
    _,
    lines,
    ngettext,
    spinner,
)
from game.player.history import History
from game.player.puzzles import note_hidden
from game.rules.grades import MOST_BALLS_GIVEN, MOST_SIDE_GIVEN
from game.rules.grid import Layout, Port, most_balls, ports_of
from game.rules.marks import Marks
from game.rules.puzzle import Puzzle, puzzle_of
from game.rules.rays import clues_from
from game.rules.short_code import grouped
from game.saves.games import Source
from game.saves.ray_prefs import SANDBOX_LAYOUT, SANDBOX_RAYS
from game.solver.deals.fair import find_twin
from game.solver.puzzles.your_own import Appraisal, Flaw, appraise, with_enough_rays, without_spare_rays
from game.work import Work
from scenes.kit import panel
from scenes.kit.app import Context
from scenes.kit.bars import status_bar
from scenes.kit.share.sending import Shareable, routes_for, send_button
from scenes.rays.board.live import LiveBoard
from scenes.rays.board.overlay import Overlay
from scenes.rays.board.picture import Picture
from scenes.rays.board.styles import Style
from scenes.rays.print.routes import share_puzzle
from scenes.rays.words.outcomes import GRADES

_LINE = Rect(3, PANEL.y + 2, PANEL.width - 6, 36)
_CODE = Rect(2, PANEL.bottom - 20, PANEL.width - 3, 19)
_MENDS = {
    Flaw.PAST_THE_LIMITS: Phrase(
        "A puzzle hides up to {most}, on up to {side}\xd7{side}. Hide fewer, pick a smaller size, or give no rays."
    ),
    Flaw.TWIN: Phrase("It has a twin, shown dotted, which no ray tells apart. Change the layout."),
    Flaw.RIVAL: Phrase("Another layout fits too, shown dotted.\nThe ray from the ? rules it out."),
    Flaw.TOO_HARD: Phrase("That takes more than our steps.\nGive another ray, or change the layout."),
}


class _Workbench(LiveBoard):
    """A tap on an edge square gives or withholds its ray."""

    def __init__(self, newton: Newton, style: Style, layout: Layout, given: list[Port], on_change: Action) -> None:
        super().__init__(newton, style, BOARD, Marks(layout), given, on_change)
        self.latest = None

    def _fire(self, port: Port) -> None:
        ends = port, self.style.rules.fire(self.marks.layout, port).exit
        others = [each for each in self.fired if each not in ends]
        self.fired = [*others, port] if others == self.fired else others
        self._newton.play(Sound.CLICK)
        self._on_change()

    @property
    def given(self) -> frozenset[Port]:
        """One end of each ray, since a moved ball may join two."""
        return frozenset(clues_from(self.style.rules, self.marks.layout, self.fired))

    def picture(self, press: Press | None) -> Picture:
        return super().picture(press)._replace(grey_rays=(), has_grid_lines=True)


class HideScene(Scene):
    def __init__(self, context: Context, style: Style, on_closed: Action) -> None:
        super().__init__(context.newton)
        self._context, self._on_closed, layout = context, on_closed, context.prefs[SANDBOX_LAYOUT]
        given = [port for port in ports_of(layout.rows, layout.cols) if str(port) in context.prefs[SANDBOX_RAYS]]
        self.board = _Workbench(self.newton, style, layout, given, self._on_change)
        self._most_balls = most_balls(layout.rows, layout.cols)
        self.puzzle: Puzzle | None = None  # once it is known to be one
        self._drafts = History((self.board.marks, given))
        self._on_change()

    def _on_change(self, is_to_be_trimmed: bool = False) -> None:
        board, layout = self.board, self.board.marks.layout
        self._keep()
        self.puzzle, board.overlay, board.line = None, Overlay(), _("Thinking...")
        if 1 <= len(layout.balls) <= self._most_balls:
            work = self._trim if is_to_be_trimmed else self._appraise
            self.work_on(work(puzzle_of(board.style.rules, layout)))
        else:
            self.newton.jobs.cancel(self)
            board.line = board.style.words.hides_from_one(most=self._most_balls)

    def _keep(self) -> None:
        self._drafts.add((self.board.marks, self.board.fired))
        self._context.prefs.set(SANDBOX_LAYOUT, self.board.marks.layout)
        self._context.prefs.set(SANDBOX_RAYS, frozenset(map(str, self.board.fired)))

    def _appraise(self, game: Puzzle) -> Work[None]:
        if self.board.fired:
            self._show((yield from appraise(game, self.board.given)))
            return
        fairness = yield from find_twin(game)
        verdict = _("A fair game.") if fairness.is_proven else _("It is too big to prove fair.")
        if fairness.twin:
            verdict = _("It has a twin, shown dotted. Either wins.")
        self._show(Appraisal(game, rival=fairness.twin))
        self.board.line = lines(verdict, _("To make it a puzzle, tap edge squares, or Just\xa0Enough."))

    def _trim(self, game: Puzzle) -> Work[None]:
        """Drop the spare rays. If those that are given make no puzzle, it adds what they need."""
        if self.board.fired and (puzzle := (yield from appraise(game, self.board.given)).puzzle):
            appraisal = Appraisal((yield from without_spare_rays(puzzle)))
        else:
            appraisal = yield from with_enough_rays(game, self.board.fired)
        if appraisal.puzzle:
            self.board.fired = list(appraisal.puzzle.given_clues)
            self._keep()
        self._show(appraisal)

    def _show(self, appraisal: Appraisal) -> None:
        board, self.puzzle = self.board, appraisal.puzzle
        if rival := appraisal.rival:
            board.overlay = Overlay(tuple(board.marks.layout.balls - rival.balls), appraisal.telling, tried=rival.balls)
        if appraisal.flaw:
            board.line = _MENDS[appraisal.flaw](most=MOST_BALLS_GIVEN, side=MOST_SIDE_GIVEN)
        if self.puzzle:
            note_hidden(self._context.player, self.puzzle.layout)  # whoever sees its code may type it in
        if self.puzzle and self.puzzle.grade:
            board.line = _("One answer, {grade}.", grade=GRADES[self.puzzle.grade]())

    def _pass_on(self, puzzle: Puzzle) -> None:
        self._context.places.open_puzzle(puzzle, Source.FRIEND)
        self._context.prefs.set(SANDBOX_LAYOUT, replace(puzzle.layout, balls=frozenset()))  # or the friend could peek
        self._context.prefs.set(SANDBOX_RAYS, frozenset())

    def shareable(self) -> Shareable | None:
        return share_puzzle(self._context, self.puzzle) if self.puzzle else None

    def on_icon(self, icon: Icon) -> bool:
        """Undo takes back a change of rays as it does a ball."""
        if has_stepped := icon in HISTORY_STEPS and self._drafts.step(HISTORY_STEPS[icon]):
            self.board.marks, self.board.fired = self._drafts.now
            self._on_change()
        return has_stepped

    def on_closed(self) -> None:
        self._on_closed()

    def view(self) -> Screen:
        board, puzzle = self.board, self.puzzle
        rays = ngettext("{count} ray", "{count} rays", len(board.given))
        title = TitleLine(_("Hide"), [board.style.words.balls(len(board.marks.layout.balls)), rays])
        trim, pass_on = Button(_("Just Enough"), lambda: self._on_change(is_to_be_trimmed=True), "r"), None
        foot = spinner((PANEL.centerx, _CODE.centery)) if self.is_busy else None
        if puzzle:
            send = send_button(self.newton, lambda: routes_for(self._context, share_puzzle(self._context, puzzle)))
            foot = Row([Text(grouped(puzzle.code), align="right"), send], gap=2, at=_CODE)
            pass_on = Button(_("Pass It On"), partial(self._pass_on, puzzle), "return")
        bar = status_bar(self, [trim], [pass_on])
        return Screen(title, [board.view(self.press)], Group([panel.advice(board.line, _LINE), foot]), bar)

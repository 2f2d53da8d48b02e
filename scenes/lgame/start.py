"""The L game's start screen, and its list of puzzles."""

from functools import partial

from pygame import Rect

from game.newton.drawing import Canvas, Font
from game.newton.ui import Choice, Command, Control, Scene, _, draw_title
from game.rules.lgame import START, LPosition
from game.rules.lround import BLACK, MOST_PUZZLE_MOVES, PERSON, STRIPED, TOP_LEVEL, LRound
from game.saves.games import Source
from game.saves.l_game import L_CODEC, L_FIRST, L_LEVEL, LKind
from game.solver.lplay import PUZZLES_PER_GOAL, puzzles
from game.solver.ltable import LTable
from game.solver.work import SharedWork

from ..context import Context
from ..parts import masthead
from ..parts.status_bar import app_bar, status_bar
from ..parts.switches import pref_picker
from .view import LView
from .words import OPPONENTS, SIDES, WIN_IN, record_against


def begin_l_game(context: Context, round_: LRound) -> None:
    context.player.begin(L_CODEC, round_, Source.PUZZLE if round_.goal else Source.DEAL)
    context.places.open_app(L_CODEC.game)


class LStart(Scene):
    def __init__(self, context: Context, table: SharedWork[LTable]) -> None:
        super().__init__(context.newton)
        self._context, self._table = context, table

    def controls(self) -> list[Control]:
        context, row = self._context, Rect(44, 205, 160, 21)
        opponents = {level: name() for level, name in OPPONENTS.items()}
        starters = {BLACK: _("You"), STRIPED: _("The Newton")}
        if context.prefs[L_LEVEL] == PERSON:
            starters = {side: name() for side, name in SIDES.items()}
        buttons = [Command(_("Puzzles"), self._show_puzzles, "z"), Command(_("New Game"), self._new_game, "return")]
        return [
            pref_picker(context, row, _("Against"), L_LEVEL, opponents),
            pref_picker(context, row.move(0, 23), _("First move"), L_FIRST, starters),
            *masthead.big_buttons(buttons),
            *app_bar(self, context.places),
        ]

    def _show_puzzles(self) -> None:
        self.newton.navigator.cover(PuzzleList(self._context, self._table))

    def _new_game(self) -> None:
        prefs = self._context.prefs
        begin_l_game(self._context, LRound(LPosition.parse(START), prefs[L_LEVEL], prefs[L_FIRST]))

    def draw(self, canvas: Canvas) -> None:
        masthead.draw_masthead(canvas, _("The L Game"), _("By Edward de Bono. Block the other L."))
        LView(canvas, Rect(0, 52, 240, 144)).position(LPosition.parse(START), BLACK)
        if level := self._context.prefs[L_LEVEL]:
            masthead.draw_note(canvas, record_against(self._context.player.records.games[L_CODEC.game], level), 258)


class PuzzleList(Scene):
    def __init__(self, context: Context, table: SharedWork[LTable]) -> None:
        super().__init__(context.newton)
        self._context = context
        self.puzzles: dict[int, list[LPosition]] = {}
        self.newton.jobs.start(self, table.answer(), self._list)

    def _list(self, table: LTable) -> None:
        self.puzzles = {goal: puzzles(table, goal) for goal in range(1, MOST_PUZZLE_MOVES + 1)}

    def _solved(self, goal: int) -> set[str]:
        return self._context.player.records.games[L_CODEC.game].table(LKind(TOP_LEVEL, goal)).puzzles_solved

    def controls(self) -> list[Control]:
        controls: list[Control] = []
        for goal, positions in self.puzzles.items():
            for place, position in enumerate(positions):
                begin = partial(begin_l_game, self._context, LRound(position, TOP_LEVEL, BLACK, goal))
                rect = Rect(5 + 23 * place, 50 * goal + 25, 23, 23)
                controls.append(Choice(rect, str(place + 1), begin, str(position) in self._solved(goal)))
        return [*controls, *status_bar(self, [], [], self.close)]

    def draw(self, canvas: Canvas) -> None:
        draw_title(canvas, _("L Puzzles"))
        text = _(
            "You move first. Block the other L against its best defence. Solve one without Assist, and it turns black."
        )
        canvas.paragraph(text, Rect(6, 20, 228, 36))
        for goal in range(1, MOST_PUZZLE_MOVES + 1):
            line = Rect(7, 50 * goal + 11, 226, 12)
            solved = _("{solved} of {all}").format(solved=len(self._solved(goal)), all=PUZZLES_PER_GOAL)
            canvas.text(WIN_IN(goal), line, Font.BOLD)
            canvas.text(solved if self.puzzles else "...", line, align="right")

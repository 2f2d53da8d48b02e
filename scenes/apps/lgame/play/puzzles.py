"""The list of the L game's puzzles."""

from functools import partial

from pygame import Rect

from game.newton.drawing import Canvas, Font
from game.newton.ui import Choice, Control, Scene, _, draw_title
from game.rules.lgame.round import BLACK, MOST_PUZZLE_MOVES, TOP_LEVEL, LRound
from game.saves.l_game import L_CODEC, LKind
from game.solver.lgame.play import PUZZLES_PER_GOAL, puzzles
from game.solver.lgame.table import LTable
from scenes.kit import charts
from scenes.kit.bars import status_bar

from ..phrases import WIN_IN
from ..places import LPlaces

_COLUMNS = 5
_CIRCLE = Rect(95, 63, 23, 23)
_GROUP_HEIGHT = 51


def puzzle_rounds(table: LTable) -> list[LRound]:
    goals = range(1, MOST_PUZZLE_MOVES + 1)
    return [LRound(position, TOP_LEVEL, BLACK, goal) for goal in goals for position in puzzles(table, goal)]


class PuzzleList(Scene):
    def __init__(self, places: LPlaces) -> None:
        super().__init__(places.context.newton)
        self._places, self._player = places, places.context.player
        self.puzzles: list[LRound] = []
        self.newton.jobs.start(self, places.table.answer(), self._list)

    def _list(self, table: LTable) -> None:
        self.puzzles = puzzle_rounds(table)

    def _solved(self, goal: int) -> set[str]:
        return self._player.records.games[L_CODEC.game].table(LKind(TOP_LEVEL, goal)).puzzles_solved

    def controls(self) -> list[Control]:
        controls: list[Control] = []
        for index, puzzle in enumerate(self.puzzles):
            place = index % PUZZLES_PER_GOAL
            row, column = divmod(place, _COLUMNS)
            rect = _CIRCLE.move(column * 29, (puzzle.goal - 1) * _GROUP_HEIGHT + row * 24)
            is_solved = str(puzzle.start) in self._solved(puzzle.goal)
            controls.append(Choice(rect, str(place + 1), partial(self._places.begin, puzzle), is_solved))
        return [*controls, *status_bar(self, [], [], self.close)]

    def draw(self, canvas: Canvas) -> None:
        draw_title(canvas, _("L Puzzles"))
        text = _(
            "You move first. Block the other L against its best defence. Solve one with no help, and it is filled in."
        )
        canvas.paragraph(text, Rect(6, 20, 228, 36))
        for goal in range(1, MOST_PUZZLE_MOVES + 1):
            line = Rect(6, _CIRCLE.y + (goal - 1) * _GROUP_HEIGHT + 9, 88, 12)
            solved = _("{solved} of {all}").format(solved=len(self._solved(goal)), all=PUZZLES_PER_GOAL)
            charts.draw_rule(canvas, line.y - 12, Rect(6, 0, 228, 0))
            canvas.text(WIN_IN(goal), line, Font.BOLD)
            canvas.text(solved if self.puzzles and self._player.has_records else "...", line.move(0, 14))

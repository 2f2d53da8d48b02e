"""The list of the L game's puzzles."""

from functools import partial

from pygame import Rect

from game.newton.drawing import Font
from game.newton.ui import (
    Choice,
    Column,
    Grid,
    Node,
    Paragraph,
    Row,
    Rule,
    Scene,
    Screen,
    Space,
    Text,
    TitleLine,
    _,
)
from game.rules.lgame.round import MOST_PUZZLE_MOVES
from game.solver.lgame.play import PUZZLES_PER_GOAL
from scenes.kit.bars import status_bar

from ..phrases import WIN_IN, solved_of
from ..places import LPlaces

_GOALS = Rect(6, 60, 228, 256)


class PuzzleList(Scene):
    def __init__(self, places: LPlaces) -> None:
        super().__init__(places.context.newton)
        self._places, self._player = places, places.context.player

    def view(self) -> Screen:
        text = _(
            "You move first. Block the other L against its best defence. Solve one with no help, and it is filled in."
        )
        goals = Column([self._row(goal) for goal in range(1, MOST_PUZZLE_MOVES + 1)], at=_GOALS)
        about = Paragraph(text, at=Rect(6, 20, 228, 36))
        return Screen(TitleLine(_("L Puzzles")), [about, goals], bar=status_bar(self))

    def _row(self, goal: int) -> Node:
        solved, circles = solved_of(self._player, goal), []
        for number, puzzle in enumerate((each for each in self._places.puzzles if each.goal == goal), start=1):
            state = _("solved") if str(puzzle.start) in solved else ""
            circles.append(Choice(str(number), partial(self._places.begin, puzzle), state=state, name=(goal, number)))
        count = _("{solved} of {all}", solved=len(solved), all=PUZZLES_PER_GOAL)
        is_known = self._places.puzzles and self._player.has_records
        about = Column([Space(7), Text(WIN_IN(goal), Font.BOLD), Text(count if is_known else "...")], gap=2, width=89)
        return Column([Rule(height=3), Row([about, Grid(circles, 5, (23, 23), (6, 1))], height=48)])

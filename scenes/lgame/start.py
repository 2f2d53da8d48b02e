"""The L game's start screen, and its list of puzzles."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.newton.drawing.assets import Font
from game.newton.drawing.canvas import Canvas
from game.newton.ui.bars import Command, draw_title
from game.newton.ui.buttons import Choice
from game.newton.ui.controls import Control
from game.newton.ui.lists import picker
from game.rules.lgame import START, LPosition
from game.rules.lround import BLACK, MOST_PUZZLE_MOVES, PERSON, TOP_LEVEL, LRound
from game.saves.games import Source
from game.saves.l_game import L_FIRST, L_LEVEL
from game.solver.lplay import PUZZLES_PER_GOAL, puzzles
from game.solver.ltable import LTable

from ..match.kit import KitScene
from ..parts import masthead
from ..parts.status_bar import status_bar
from ..words.figures import counted
from .view import SIDES, LView
from .words import OPPONENTS, record_against

if TYPE_CHECKING:
    from .program import LGame


class LStart(KitScene):
    def __init__(self, program: LGame) -> None:
        super().__init__(program.kit)
        self._program = program

    def controls(self) -> list[Control]:
        prefs, change, row = self.kit.player.prefs, self.kit.prefs.set, Rect(44, 205, 160, 21)
        starters = SIDES if prefs[L_LEVEL] == PERSON else ("You", "The Newton")
        buttons = [Command("Puzzles", self._program.show_puzzles, "z"), Command("New Game", self._new_game, "return")]
        return [
            picker(
                self.newton,
                row,
                "Against",
                dict(enumerate(OPPONENTS)),
                prefs[L_LEVEL],
                lambda pick: change(L_LEVEL, pick),
            ),
            picker(
                self.newton,
                row.move(0, 23),
                "First move",
                dict(enumerate(starters)),
                prefs[L_FIRST],
                lambda pick: change(L_FIRST, pick),
            ),
            *masthead.big_buttons(buttons),
            *status_bar(self, [Command("Help", self.kit.places.show_help)], [], self.kit.places.go_home),
        ]

    def _new_game(self) -> None:
        prefs = self.kit.player.prefs
        self._program.begin(LRound(LPosition.parse(START), prefs[L_LEVEL], prefs[L_FIRST]), Source.DEAL)

    def draw(self, canvas: Canvas) -> None:
        masthead.draw_masthead(canvas, "The L Game", "By Edward de Bono. Block the other L.")
        LView(canvas, Rect(0, 52, 240, 144)).position(LPosition.parse(START), BLACK)
        if level := self.kit.player.prefs[L_LEVEL]:
            masthead.draw_note(canvas, record_against(self.kit.player.records, level), 258)


class PuzzleList(KitScene):
    def __init__(self, program: LGame) -> None:
        super().__init__(program.kit)
        self._program = program
        self.puzzles: dict[int, list[LPosition]] = {}
        self.newton.jobs.start(self, program.table(), self._list)

    def _list(self, table: LTable) -> None:
        self.puzzles = {goal: puzzles(table, goal) for goal in range(1, MOST_PUZZLE_MOVES + 1)}

    def _solved(self, goal: int) -> set[str]:
        return self.kit.player.records.games["lgame"].tables[TOP_LEVEL, goal].puzzles_solved

    def controls(self) -> list[Control]:
        controls: list[Control] = []
        for goal, positions in self.puzzles.items():
            for place, position in enumerate(positions):
                begin = partial(self._program.begin, LRound(position, TOP_LEVEL, BLACK, goal), Source.PUZZLE)
                rect = Rect(5 + 23 * place, 50 * goal + 25, 23, 23)
                controls.append(Choice(rect, str(place + 1), begin, str(position) in self._solved(goal)))
        return [*controls, *status_bar(self, [], [], self.close)]

    def draw(self, canvas: Canvas) -> None:
        draw_title(canvas, "L Puzzles")
        text = (
            "You move first. Block the other L against its best defence. Solve one without Assist, and it turns black."
        )
        canvas.paragraph(text, Rect(6, 20, 228, 36))
        for goal in range(1, MOST_PUZZLE_MOVES + 1):
            line, solved = Rect(7, 50 * goal + 11, 226, 12), len(self._solved(goal))
            canvas.text(f"Win in {counted(goal, 'move')}", line, Font.BOLD)
            canvas.text(f"{solved} of {PUZZLES_PER_GOAL}" if self.puzzles else "...", line, align="right")

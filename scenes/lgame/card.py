"""The L game in Names: the record against each level, the puzzles, and recent games."""

from __future__ import annotations

from collections import Counter

from pygame import Rect

from game.newton.drawing.assets import Font
from game.newton.drawing.canvas import Canvas
from game.newton.ui.controls import Control
from game.player.records import RECENT, Records
from game.rules.lround import MOST_PUZZLE_MOVES, TOP_LEVEL
from game.saves.codec import Finish
from game.saves.l_game import LKind
from game.solver.lplay import PUZZLES_PER_GOAL

from ..parts import charts
from ..words.figures import counted
from .words import OPPONENTS, outcomes_against

_COLUMNS = (("Won", Finish.WIN), ("Drawn", Finish.DRAW), ("Lost", Finish.LOSS))
_HEIGHTS = {Finish.WIN: 1.0, Finish.DRAW: 0.5, Finish.LOSS: 0.1}


class LCard:
    def __init__(self, records: Records) -> None:
        self._records = records

    def summary(self) -> str:
        outcomes = sum((outcomes_against(self._records, level + 1) for level in range(TOP_LEVEL)), Counter[Finish]())
        return f"{outcomes.total():,} played unaided, {outcomes[Finish.WIN]:,} won"

    def controls(self) -> list[Control]:
        return []

    def draw(self, canvas: Canvas) -> None:
        game = self._records.games["lgame"]
        for level in range(TOP_LEVEL + 1):  # level 0's row holds the headings
            y, font = 56 + 15 * level, Font.PLAIN if level else Font.BOLD
            canvas.text(OPPONENTS[level] if level else "Against", Rect(12, y, 70, 12), font)
            for column, (heading, outcome) in enumerate(_COLUMNS):
                text = str(outcomes_against(self._records, level)[outcome] or "-") if level else heading
                canvas.text(text, Rect(84 + 48 * column, y, 48, 12), font, "right")
        charts.draw_rule(canvas, 136)
        canvas.text("Puzzles solved", Rect(12, 142, 216, 12), Font.BOLD)
        for goal in range(1, MOST_PUZZLE_MOVES + 1):
            line = Rect(12, 144 + 15 * goal, 216, 12)
            solved = len(game.tables[TOP_LEVEL, goal].puzzles_solved)
            canvas.text(f"Win in {counted(goal, 'move')}", line)
            for place in range(PUZZLES_PER_GOAL):
                canvas.sprite("parts/dot" if place < solved else "parts/dot-hollow", (144 + 9 * place, line.centery))
        charts.draw_rule(canvas, 242)
        canvas.text("Recent games", Rect(12, 246, 216, 12), Font.BOLD)
        canvas.text("black bars are wins", Rect(12, 246, 216, 12), align="right")
        outcomes = [
            result.ending.finish
            for result in game.recent
            if result.kind in [LKind(level + 1) for level in range(TOP_LEVEL)]
        ]
        won = [place for place, outcome in enumerate(outcomes) if outcome == Finish.WIN]
        charts.draw_bars(canvas, Rect(12, 262, 216, 44), [_HEIGHTS[outcome] for outcome in outcomes], won, RECENT)

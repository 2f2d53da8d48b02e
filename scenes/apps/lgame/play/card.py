"""The L game in Names: the record against each level, the puzzles, and recent games."""

from collections import Counter
from functools import partial
from typing import cast

from pygame import Rect

from game.newton.drawing import Canvas, Font
from game.newton.ui import Control, Phrase, Scene, _
from game.player.records import RECENT, Records
from game.rules.lgame.round import MOST_PUZZLE_MOVES, PERSON, TOP_LEVEL, LRound
from game.saves.codec import Finish
from game.saves.games import Result, SavedGame, Source
from game.saves.l_game import L_CODEC, LKind
from game.solver.lgame.play import PUZZLES_PER_GOAL
from scenes.kit import charts
from scenes.kit.app import Contest

from ..phrases import OPPONENTS, WIN_IN
from ..places import LPlaces
from .review import LReviewScene

_LEVELS = [LKind(level) for level in range(1, TOP_LEVEL + 1)]
_HEIGHTS = {Finish.WIN: 1.0, Finish.DRAW: 0.5, Finish.LOSS: 0.1}
_ENDINGS = {
    Finish.WIN: Phrase("Won in {count} move", "Won in {count} moves"),
    Finish.DRAW: Phrase("Drawn after {count} move", "Drawn after {count} moves"),
    Finish.LOSS: Phrase("Lost after {count} move", "Lost after {count} moves"),
}
_BETWEEN_PEOPLE = _ENDINGS | {
    Finish.WIN: Phrase("Black won in {count} move", "Black won in {count} moves"),
    Finish.LOSS: Phrase("Striped won in {count} move", "Striped won in {count} moves"),
}


class LCard:
    def __init__(self, places: LPlaces) -> None:
        self._places, self._records = places, places.context.player.records.games[L_CODEC.game]

    def describe(self, result: Result) -> tuple[str, str]:
        kind, ending = cast(LKind, result.kind), result.ending
        how = (_BETWEEN_PEOPLE if kind.level == PERSON else _ENDINGS)[ending.finish](ending.turns)
        if result.source is Source.PRACTICE:
            how = _("{how}, as practice").format(how=how)
        return WIN_IN(kind.goal) if kind.goal else OPPONENTS[kind.level](), how

    def contests(self) -> list[Contest]:
        def against(kind: LKind, records: Records) -> list[str]:
            return [str(records.games[L_CODEC.game].table(kind).outcomes[finish] or "-") for finish in Finish]

        headings = _("Won"), _("Drawn"), _("Lost")
        return [Contest(OPPONENTS[kind.level](), headings, partial(against, kind)) for kind in _LEVELS]

    def review(self, saved: SavedGame[LRound]) -> Scene:
        return LReviewScene(self._places, saved.round)

    def summary(self) -> str:
        outcomes = sum((self._records.table(kind).outcomes for kind in _LEVELS), Counter[Finish]())
        return _("{played:,} played unaided, {won:,} won").format(played=outcomes.total(), won=outcomes[Finish.WIN])

    def controls(self) -> list[Control]:
        return []

    def draw(self, canvas: Canvas) -> None:
        _draw_row(canvas, 56, _("Against"), [_("Won"), _("Drawn"), _("Lost")], Font.BOLD)
        for kind in _LEVELS:
            counts = [str(self._records.table(kind).outcomes[finish] or "-") for finish in Finish]
            _draw_row(canvas, 56 + 15 * kind.level, OPPONENTS[kind.level](), counts, Font.PLAIN)
        charts.draw_rule(canvas, 136)
        canvas.text(_("Puzzles solved"), Rect(12, 142, 216, 12), Font.BOLD)
        for goal in range(1, MOST_PUZZLE_MOVES + 1):
            line = Rect(12, 144 + 15 * goal, 216, 12)
            solved = len(self._records.table(LKind(TOP_LEVEL, goal)).puzzles_solved)
            canvas.text(WIN_IN(goal), line)
            for place in range(PUZZLES_PER_GOAL):
                canvas.sprite("parts/dot" if place < solved else "parts/dot-hollow", (144 + 9 * place, line.centery))
        charts.draw_rule(canvas, 242)
        canvas.text(_("Recent games"), Rect(12, 246, 216, 12), Font.BOLD)
        canvas.text(_("solid bars are wins"), Rect(12, 246, 216, 12), align="right")
        finishes = [result.ending.finish for result in self._records.recent if result.kind in _LEVELS]
        won = [place for place, finish in enumerate(finishes) if finish is Finish.WIN]
        charts.draw_bars(canvas, Rect(12, 262, 216, 44), [_HEIGHTS[finish] for finish in finishes], won, RECENT)


def _draw_row(canvas: Canvas, y: int, name: str, cells: list[str], font: Font) -> None:
    canvas.text(name, Rect(12, y, 70, 12), font)
    for column, text in enumerate(cells):
        canvas.text(text, Rect(84 + 48 * column, y, 48, 12), font, "right")

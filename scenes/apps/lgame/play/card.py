"""The L game in Names: the record against each level, the puzzles, and recent games."""

from collections import Counter
from functools import partial
from typing import cast

from pygame import Rect

from game.newton.drawing import Canvas, Font, Grey
from game.newton.ui import Column, Drawing, Group, Node, Phrase, Row, Scene, Space, Sprite, Table, Text, _
from game.player.records import GameRecords, Records
from game.rules.lgame.round import MOST_PUZZLE_MOVES, PERSON, TOP_LEVEL, LRound
from game.saves.codec import Finish
from game.saves.games import Result, SavedGame, Source
from game.saves.l_game import L_CODEC, LKind
from game.solver.lgame.play import PUZZLES_PER_GOAL
from scenes.kit import charts
from scenes.kit.app import Contest

from ..phrases import OPPONENTS, WIN_IN, solved_of, table_of
from ..places import LPlaces
from .review import LReviewScene

_LEVELS = [LKind(level) for level in range(1, TOP_LEVEL + 1)]
_HEIGHTS = {Finish.WIN: 43, Finish.DRAW: 22, Finish.LOSS: 4}
_ENDINGS = {
    Finish.WIN: Phrase("Won in {count} move", "Won in {count} moves"),
    Finish.DRAW: Phrase("Drawn after {count} move", "Drawn after {count} moves"),
    Finish.LOSS: Phrase("Lost after {count} move", "Lost after {count} moves"),
}
_BETWEEN_PEOPLE = _ENDINGS | {
    Finish.WIN: Phrase("Black won in {count} move", "Black won in {count} moves"),
    Finish.LOSS: Phrase("Striped won in {count} move", "Striped won in {count} moves"),
}


def _draw_bars(finishes: list[Finish], canvas: Canvas, box: Rect) -> None:
    for place, finish in enumerate(finishes):
        bar = Rect(0, 0, 8, _HEIGHTS[finish]).move_to(x=box.x + 9 * place, bottom=box.bottom - 1)
        if finish is Finish.WIN:
            canvas.fill(bar)
        else:
            canvas.grey(bar, Grey.MIDDLE)
    canvas.fill(box.move_to(y=box.bottom - 1, height=1))


class LCard:
    def __init__(self, places: LPlaces) -> None:
        self._places, self._player = places, places.context.player

    @property
    def _records(self) -> GameRecords:
        return self._player.records.games[L_CODEC.game]

    def describe(self, result: Result) -> tuple[str, str]:
        kind, ending = cast(LKind, result.kind), result.ending
        how = (_BETWEEN_PEOPLE if kind.level == PERSON else _ENDINGS)[ending.finish](ending.turns)
        if result.source is Source.PRACTICE:
            how = _("{how}, as practice", how=how)
        return WIN_IN(kind.goal) if kind.goal else OPPONENTS[kind.level](), how

    def contests(self) -> list[Contest]:
        def against(kind: LKind, records: Records) -> list[str]:
            return [str(table_of(records, kind).outcomes[finish] or "-") for finish in Finish]

        headings = _("Won"), _("Drawn"), _("Lost")
        return [Contest(OPPONENTS[kind.level](), headings, partial(against, kind)) for kind in _LEVELS]

    def review(self, saved: SavedGame[LRound]) -> Scene:
        return LReviewScene(self._places, saved.round)

    def summary(self) -> str:
        outcomes = sum((self._records.table(kind).outcomes for kind in _LEVELS), Counter[Finish]())
        return _("{played:,} played unaided, {won:,} won", played=outcomes.total(), won=outcomes[Finish.WIN])

    def view(self) -> Node:
        contests = self.contests()
        rows = [(each.name, each.figures(self._player.records)) for each in contests]
        goals = [self._solved(goal) for goal in range(1, MOST_PUZZLE_MOVES + 1)]
        finishes = [result.ending.finish for result in self._records.recent if result.kind in _LEVELS]
        about = _("{played:,} played, {won:,} won", played=len(finishes), won=finishes.count(Finish.WIN))
        chart = Drawing(partial(_draw_bars, finishes), label=about)
        recent = Row([Text(_("Recent games"), Font.BOLD), Text(_("solid bars are wins"), align="right")])
        return Group(
            [
                Table((_("Against"), *contests[0].headings), rows, (48, 48, 48), 15, at=Rect(10, 55, 220, 75)),
                charts.rule_at(136),
                Column([Text(_("Puzzles solved"), Font.BOLD), Space(-1), *goals], gap=3, at=Rect(12, 142, 218, 92)),
                charts.rule_at(242),
                Column([recent, chart], gap=4, at=Rect(12, 246, 216, 60)),
            ]
        )

    def _solved(self, goal: int) -> Node:
        solved = len(solved_of(self._player, goal))
        dots = [
            Sprite("parts/dot" if place < solved else "parts/dot-hollow", width=9) for place in range(PUZZLES_PER_GOAL)
        ]
        label = _("{solved} of {all}", solved=solved, all=PUZZLES_PER_GOAL)
        return Row([Text(WIN_IN(goal)), Space(), Row(dots, label=label, width=9 * PUZZLES_PER_GOAL)], height=12)

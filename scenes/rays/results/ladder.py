"""The foot of a card of puzzles: the player's rung over the weeks, and the idea that they most often miss."""

from collections import Counter
from collections.abc import Sequence
from datetime import timedelta
from functools import partial

from pygame import Rect

from game.newton.drawing import Font
from game.newton.ui import Drawing, Group, Link, Node, Row, Text, _
from game.player.ladder import RUNGS, Ladder
from game.rules.grid import Cell
from game.solver.assist.hints import SureBall
from game.solver.glances.plain import Glance
from game.solver.puzzles.grades import finds_in
from game.work import Work
from scenes.kit import charts
from scenes.kit.app import Context

from ..course.lesson import show_lesson
from ..game import RayGame
from ..hints.sentences import LESSONS, teaching_words

_WEEKS = 16
_LINE, _CHART, _FOOT = Rect(12, 246, 216, 12), Rect(24, 260, 192, 31), Rect(12, 293, 216, 17)


def idea_missed(finds: Sequence[SureBall], placed: frozenset[Cell]) -> Glance | None:
    """That of the first ball which was not placed. Where Assist found them all, the hardest that there was."""
    missed = next((each for each in finds if not each.balls <= placed), None)
    glances = {each.glance.glance for each in ([missed] if missed else finds) if each.glance}
    return next((glance for glance in reversed(Glance) if glance in glances), None)


class LadderChart:
    def __init__(self, context: Context, game: RayGame) -> None:
        self._context, self._game = context, game
        self._words = teaching_words(game.style, game.setup_pref.default)
        self._weakest: Glance | None = None
        self._has_looked = False

    @property
    def _ladder(self) -> Ladder:
        return self._game.records(self._context.player).ladder

    def _find_weakest(self) -> Work[None]:
        ideas = Counter[Glance]()
        for result in reversed([*self._ladder.misses]):  # so that the latest wins a tie
            if saved := self._context.player.finished_game(result):
                finds = yield from finds_in(saved.round.puzzle, saved.round.clues)
                ideas.update(filter(None, [idea_missed(finds, saved.round.balls)]))
        self._weakest = max(ideas, key=ideas.__getitem__, default=None)

    def _levels(self) -> list[int]:
        """One for each week, from the first that is shown. A week with no puzzle keeps the one before."""
        weeks, today = self._ladder.weeks, self._context.newton.today
        days = (today - timedelta(weeks=back) for back in reversed(range(_WEEKS)))
        latest = (max((monday for monday in weeks if monday <= day), default=None) for day in days)
        return [weeks[monday] + 1 for monday in latest if monday]

    def view(self) -> Node:
        if not self._has_looked:
            self._has_looked = True
            self._context.newton.jobs.start(self, self._find_weakest())
        levels, weakest = self._levels(), self._weakest
        rung = _("{number} of {count}", number=self._ladder.level + 1, count=len(RUNGS))
        heights = [level / len(RUNGS) for level in levels]
        bars = partial(charts.draw_bars, heights=heights, black=[len(levels) - 1], count=_WEEKS)
        foot: list[Node] = []
        if weakest:
            lesson = partial(show_lesson, self._context, self._game.style, LESSONS[weakest])
            foot = [Text(_("Most missed:")), Link(self._words.glances[weakest](), lesson, "l")]
        heading = Row([Text(_("Your rung, by week"), Font.BOLD), Text(rung, align="right")], at=_LINE)
        return Group([heading, Drawing(bars, label=", ".join(map(str, levels)), at=_CHART), Row(foot, at=_FOOT)])

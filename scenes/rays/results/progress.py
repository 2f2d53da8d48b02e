"""The foot of a card in Names: shots against par, the rung, and the idea that most hints were for."""

from collections import Counter
from functools import partial
from itertools import chain
from typing import Any

from pygame import Rect

from game.newton.ui import Group, Link, Node, Row, Space, Text, _
from game.player.ladder import RUNGS
from game.player.records import RECENT, GameRecords
from game.player.sitting import Sitting
from scenes.kit import charts
from scenes.kit.bars import note

from ..board.terms import Words
from ..course.course import Course

_PLOTS, _FOOT = Rect(10, 231, 220, 64), Rect(10, 294, 222, 17)


def progress_view(records: GameRecords, waiting: list[Sitting[Any]], words: Words, course: Course) -> Node:
    plots, rungs = [], records.ladder.rungs
    rungs = rungs[:: -1 - len(rungs) // RECENT][::-1]  # evenly, back from the latest
    endings = (each.ending for each in records.recent_wins)
    if wins := [(each.date.date(), each.turns - each.par) for each in endings if each.par]:
        most = max(2, *(abs(over) for _day, over in wins))
        plots.append(charts.plot(words.against_par(), wins, {most: f"+{most}", 0: _("par"), -most: f"-{most}"}))
    if rungs:
        plots.append(charts.plot(_("Your rung"), rungs, {rung: str(rung) for rung in (len(RUNGS), len(RUNGS) // 2, 0)}))
    latest_first = chain(*(each.saved.hints for each in waiting), reversed(records.hints))  # which wins a tie
    ideas = Counter(latest_first).most_common(1)
    missed = None
    if ideas and (found := course.progress.lesson_on(ideas[0][0])):
        practise = Link(_("Practise"), partial(course.begin, found[0].practice), "l")
        missed = Row([Text(_("Most missed: {idea}", idea=found[0].name)), Space(), practise], at=_FOOT)
    return Group([Row(plots, gap=8, at=_PLOTS) if plots else note(_("Win unaided to start this chart."), 258), missed])

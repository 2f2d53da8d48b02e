"""The one thing for a player to do next: a glance suggests it, and search vouches for it.

Nothing here sees the hidden balls.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ...rules.grid import Cell, Port
from ...rules.marks import Marks
from ...rules.moves import SquareNote
from ...rules.puzzle import Setup
from ...rules.rays import Clues, marked_ports, unexplained
from ...work import Budget, Work
from ..glances.cruxes import glance_at_crux
from ..glances.plain import PLAIN_GLANCES, Suggestion, plainest_first, with_doorsteps
from ..layouts.search import ready_lanes
from ..layouts.squares import Squares
from .evidence import Evidence, Fit
from .mistakes import Clash, WrongMark, find_mistake
from .why import Stage, prove

_STEPS = 400_000  # for each of: vouching for the player's balls, and for a new one


class SureBall(NamedTuple):
    """A ball that is certain, with the glance that names it, or else the last stage of its proof, or neither."""

    cell: Cell
    glance: Suggestion | None = None
    last_stage: Stage | None = None

    @property
    def balls(self) -> frozenset[Cell]:
        """It, and any other that the same reason settles."""
        reason = self.glance or (self.last_stage and self.last_stage.settled)
        return reason.balls if reason else frozenset({self.cell})

    @property
    def is_plain(self) -> bool:
        return self.glance is not None and self.glance.glance in PLAIN_GLANCES


class Shot(NamedTuple):
    """Where to fire."""

    port: Port
    suspect: Suggestion | None  # a ball that is possible, and that would change the ray
    is_none_certain: bool  # if not, there were too many layouts to tell


class Answer(NamedTuple):
    """A layout that wins, as like the player's as any. No shot can tell more."""

    balls: frozenset[Cell]
    has_twin: bool  # for certain


class TooMany(NamedTuple):
    """The budget ran out."""


Hint = WrongMark | Clash | SureBall | Shot | Answer | TooMany


def squares_in(marks: Marks) -> Squares:
    empty = (cell for cell, note in marks.notes_in_view.items() if note is SquareNote.EMPTY)
    return Squares(marks.layout.balls, frozenset(empty))


def certain_among(evidence: Evidence, marked: Squares) -> Work[Squares]:
    """Those of the player's marks that hints may build on."""
    budget = Budget(_STEPS)
    for ball in sorted(marked.balls):
        yield from evidence.vouches_for(ball, budget)
    return Squares(marked.balls & evidence.proved.balls, marked.empty & evidence.proved.empty)


def next_hint(
    evidence: Evidence, marked: Squares, sound: Squares, newest_first: Sequence[Cell], may_fire: bool
) -> Work[Hint]:
    """The next hint. `sound` is what `certain_among` gave, and `newest_first` has the marked squares."""
    setup, clues = evidence.setup, evidence.clues
    hint: Hint | None = yield from find_mistake(evidence, marked, sound, newest_first)
    if hint := hint or (yield from sure_ball(evidence, sound, marked.balls)):
        return hint
    is_all_fired = len(marked_ports(clues)) == len(setup.ports)
    if len(sound.balls) == setup.ball_count or (is_all_fired and _wins(evidence, marked.balls)):
        return Answer(marked.balls, _has_twin(evidence, marked.balls))
    advice = yield from evidence.advice.answer()
    if advice and advice.best:
        return (yield from shot_from(evidence, advice.best, sound, marked.balls)) if may_fire else TooMany()
    answer = evidence.layout_with(marked) or (advice and advice.nearest(marked.balls))
    return Answer(answer, _has_twin(evidence, answer)) if answer and (advice or is_all_fired) else TooMany()


def _wins(evidence: Evidence, balls: frozenset[Cell]) -> bool:
    setup = evidence.setup
    return len(balls) in setup.counts and not unexplained(setup.rules, setup.layout(balls), evidence.clues)


def _has_twin(evidence: Evidence, balls: frozenset[Cell]) -> bool:
    seen = evidence.layout_with(Squares())
    return seen is not None and (seen != balls or len(evidence.unrefuted.cells) < evidence.lanes.size)


def suggestions(evidence: Evidence, known: Squares) -> list[Suggestion]:
    return plainest_first(evidence.lanes, evidence.clues, with_doorsteps(evidence.setup, evidence.clues, known))


def sure_ball(evidence: Evidence, known: Squares, placed: frozenset[Cell]) -> Work[SureBall | None]:
    """A ball that is certain and not yet `placed`, if one can be proved."""
    budget = Budget(_STEPS)
    glances = [each for each in suggestions(evidence, known) if each.cell not in placed]
    for suggestion in glances:
        if (yield from evidence.vouches_for(suggestion.cell, budget)):
            return SureBall(suggestion.cell, suggestion)
    if evidence.layout_with(Squares()) is not None:
        for ball in sorted(evidence.unrefuted.balls - placed):
            yield from evidence.vouches_for(ball, budget)
    if evidence.unrefuted.balls - placed and not evidence.proved.balls - placed:
        yield from evidence.reason_past(placed)
    if not (balls := evidence.proved.balls - placed):
        return None
    return (yield from one_among(evidence.setup, evidence.clues, known, balls, evidence.unrefuted))


def one_among(
    setup: Setup, clues: Clues, known: Squares, certain: frozenset[Cell], unrefuted: Squares | None
) -> Work[SureBall]:
    """The one of these balls that has the plainest reason. Without `unrefuted`, no proof is looked for."""
    lanes, given = (yield from ready_lanes(setup)), with_doorsteps(setup, clues, known)
    glances = [each for each in plainest_first(lanes, clues, given) if each.cell in certain]
    for each in glances or (yield from glance_at_crux(lanes, clues, given, setup.ball_count - len(known.balls))):
        if each.balls <= certain:
            return SureBall(each.cell, each)
    proof = unrefuted and (yield from prove(setup, clues, known, Squares(certain), unrefuted))
    return SureBall(min(proof[-1].settled.balls & certain), last_stage=proof[-1]) if proof else SureBall(min(certain))


def proof_of(evidence: Evidence, known: Squares, goal: Squares) -> Work[list[Stage]]:
    return prove(evidence.setup, evidence.clues, known, goal, evidence.unrefuted)


def shot_from(evidence: Evidence, port: Port, known: Squares, placed: frozenset[Cell]) -> Work[Shot]:
    setup, budget = evidence.setup, Budget(_STEPS)

    def is_changed_by(ball: Cell) -> bool:
        layouts = map(setup.layout, (known.balls, known.balls | {ball}))
        return len({setup.rules.fire(layout, port) for layout in layouts}) > 1

    is_none_certain = not evidence.unrefuted.balls - placed
    for each in suggestions(evidence, known):
        if is_changed_by(each.cell) and (yield from evidence.fit(Squares(frozenset({each.cell})), budget)) is Fit.SOME:
            return Shot(port, each, is_none_certain)
    return Shot(port, None, is_none_certain)


def another_layout(evidence: Evidence) -> Work[tuple[Fit, frozenset[Cell], frozenset[Cell]]]:
    """Whether a second layout fits, with the first and that second."""
    budget, nothing = Budget(_STEPS), frozenset[Cell]()
    yield from evidence.fit(Squares(), budget)
    if (first := evidence.layout_with(Squares())) is None:
        return Fit.TOO_MANY_TO_TELL, nothing, nothing
    verdict, squares = Fit.NONE, Squares(first, evidence.lanes.cells(evidence.lanes.everywhere) - first)
    # With a known number of balls, any other layout lacks one of these.
    for cell in sorted(squares.cells if evidence.setup.is_ranged else first):
        fit = yield from evidence.fit(unlike := squares.among([cell]).opposite, budget)
        if fit is Fit.SOME:
            return fit, first, evidence.layout_with(unlike) or nothing
        verdict = verdict if fit is Fit.NONE else fit
    return verdict, first, nothing

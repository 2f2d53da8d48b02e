"""New boards for a player: deals, and puzzles that are composed ahead. Neither repeats while there are others."""

from dataclasses import replace
from functools import partial
from math import comb

from game.player.ladder import RUNGS, Ladder, rung_at
from game.player.sitting import Sitting
from game.rules.grades import Grade
from game.rules.puzzle import Puzzle, Setup
from game.rules.round import Round
from game.saves.games import Source
from game.saves.ray_games import RAY_CODECS, code_of_layout
from game.saves.ray_prefs import HELPED, TIMED
from game.solver.deals import fair
from game.solver.puzzles.composing import compose_within_budget
from game.work import Budget, SharedWork, Work
from scenes.kit.app import Context

_FEW_LAYOUTS = 10_000  # with more, a repeat is too rare to be worth waiting for the history
_MOST_DEALS = 2_000
_MOST_KEPT = 12

Order = tuple[Setup, Grade]


class Dealer:
    def __init__(self, context: Context, usual: Setup) -> None:
        self._context, self._player, self._usual = context, context.player, usual
        self._works: dict[Order, SharedWork[Puzzle | None]] = {}  # the latest asked for, last
        self.by_hand: Order | None = None  # what the player chose, unless they are on the ladder

    @property
    def ladder(self) -> Ladder:
        return self._player.records.games[self._usual.rules.name].ladder

    def at_rung(self, step: int = 0) -> Order:
        """That of the player's rung, or of the one that a solve more or less would be on."""
        rung = RUNGS[rung_at(max(0, self.ladder.solves + step)) - 1]
        return replace(self._usual, balls=rung.balls), rung.grade

    @property
    def begun_puzzle(self) -> Sitting[Round] | None:
        """One that waits, which Next Puzzle goes back to. A lesson's is the course's own affair."""
        codec = RAY_CODECS[self._usual.rules]
        return self._player.find(
            codec, lambda saved: saved.round.puzzle.grade and not (saved.round.is_blank or saved.step)
        )

    def next_puzzle(self) -> Work[tuple[Puzzle | None, Source]]:
        yield from self._player.read_history()
        if not self.by_hand and (missed := self.ladder.coming_back(self._context.newton.today)):
            return missed, Source.AGAIN
        return (yield from self.take(*self.by_hand or self.at_rung())), Source.DEAL

    def prepare_next(self, *others: Order) -> None:
        """Whichever way the puzzle in hand goes."""

        def work() -> Work[None]:
            yield from self._player.read_history()
            here, up, down = map(self.at_rung, (0, 1, -1))
            for order in [here, *others] if others else [self.by_hand] if self.by_hand else [up, down, here]:
                yield from self._work(*order).answer()

        self._context.newton.jobs.start(self, work())

    def _is_known(self, puzzle: Puzzle) -> bool:
        begun = self._player.find(RAY_CODECS[puzzle.setup.rules], lambda saved: saved.round.puzzle == puzzle)
        prefs, code = self._player.prefs, code_of_layout(puzzle.layout)
        is_seen = self._player.records.has_seen(puzzle.code) or code in prefs[HELPED] or code in prefs[TIMED]
        return is_seen or bool(begun)

    def deal(self, setup: Setup) -> Work[tuple[Puzzle, Source]]:
        if comb(setup.rows * setup.cols, setup.counts.start) < _FEW_LAYOUTS:
            yield from self._player.read_history()
        for _try in range(_MOST_DEALS):
            puzzle, fairness = yield from fair.deal_fairly(setup, self._context.rng, Budget(fair.DEAL_STEPS))
            if not self._is_known(puzzle):
                break
            yield
        return puzzle, Source.DEAL if fairness.is_proven else Source.TWIN if fairness.twin else Source.UNPROVEN

    def prepare(self, setup: Setup, grade: Grade) -> None:
        self._context.newton.jobs.start(self, self._work(setup, grade).answer())

    def take(self, setup: Setup, grade: Grade) -> Work[Puzzle | None]:
        puzzle = yield from self._work(setup, grade).answer()
        self._works.pop((setup, grade), None)
        return puzzle

    def _work(self, setup: Setup, grade: Grade) -> SharedWork[Puzzle | None]:
        work = self._works.pop((setup, grade), None) or SharedWork(partial(self._compose, setup, grade))
        self._works = dict([*self._works.items(), ((setup, grade), work)][-_MOST_KEPT:])
        return work

    def _compose(self, setup: Setup, grade: Grade) -> Work[Puzzle | None]:
        yield from self._player.read_history()
        return (yield from compose_within_budget(setup, grade, self._context.rng, self._is_known, no_harder=True))

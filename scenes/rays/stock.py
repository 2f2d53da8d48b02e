"""New boards for a player: deals, and puzzles that are composed ahead. Neither repeats while there are others."""

from functools import partial
from math import comb

from game.rules.grades import Grade
from game.rules.puzzle import Puzzle, Setup
from game.saves.games import Source
from game.saves.ray_games import RAY_CODECS, code_of_layout
from game.saves.ray_prefs import FAIR_DEALS
from game.solver import advising, dealing
from game.solver.composing import compose_within_budget
from game.solver.work import Budget, SharedWork, Work
from scenes.kit.app import Context

_FEW_LAYOUTS = 10_000  # with more, a repeat is too rare to be worth waiting for the history
_MOST_DEALS = 2_000


class Stock:
    def __init__(self, context: Context) -> None:
        self._context, self._player = context, context.player
        self._works: dict[tuple[Setup, Grade], SharedWork[Puzzle | None]] = {}  # for the board last asked about

    def _is_known(self, puzzle: Puzzle) -> bool:
        in_hand = self._player.current(RAY_CODECS[puzzle.setup.rules])
        is_seen = self._player.records.has_seen(puzzle.code) or self._player.seen.has(code_of_layout(puzzle.layout))
        return is_seen or bool(in_hand and in_hand.round.puzzle == puzzle)

    def deal(self, setup: Setup) -> Work[tuple[Puzzle, Source]]:
        if comb(setup.rows * setup.cols, setup.counts.start) < _FEW_LAYOUTS:
            yield from self._player.read_history()
        for _try in range(_MOST_DEALS):
            puzzle, source = yield from self._any_deal(setup)
            if not self._is_known(puzzle):
                break
            yield
        return puzzle, source

    def _any_deal(self, setup: Setup) -> Work[tuple[Puzzle, Source]]:
        if not self._player.prefs[FAIR_DEALS]:
            return dealing.deal_by_chance(setup, self._context.rng), Source.CHANCE
        puzzle, fairness = yield from dealing.deal_fairly(setup, self._context.rng, Budget(advising.DEAL_STEPS))
        if fairness.is_proven:
            return puzzle, Source.DEAL
        return puzzle, Source.TWIN if fairness.twin else Source.UNPROVEN

    def prepare(self, setup: Setup, *grades: Grade) -> None:
        def work() -> Work[None]:
            for grade in grades:
                yield from self._work(setup, grade).answer()

        self._context.newton.jobs.start(self, work())

    def take(self, setup: Setup, grade: Grade) -> Work[Puzzle | None]:
        puzzle = yield from self._work(setup, grade).answer()
        self._works.pop((setup, grade), None)
        return puzzle

    def _work(self, setup: Setup, grade: Grade) -> SharedWork[Puzzle | None]:
        self._works = {key: work for key, work in self._works.items() if setup in key}
        return self._works.setdefault((setup, grade), SharedWork(partial(self._compose, setup, grade)))

    def _compose(self, setup: Setup, grade: Grade) -> Work[Puzzle | None]:
        yield from self._player.read_history()
        return (yield from compose_within_budget(setup, grade, self._context.rng, self._is_known))

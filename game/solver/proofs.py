"""One cell that the markers settle, and few enough markers to see why."""

from collections.abc import Collection
from dataclasses import dataclass

from ..rules.grid import Cell, Port, square_of
from ..rules.puzzle import Setup
from ..rules.rays import Clues, marked_ports
from .census import Survey
from .lanes import Lanes
from .search import Search, ready_lanes
from .work import Budget, Work

_STEPS_PER_TEST = 25_000
_CELLS_TRIED = 5


@dataclass(frozen=True)
class Proof:
    cell: Cell
    is_ball: bool
    clues: Clues


def find_proof(
    setup: Setup,
    clues: Clues,
    found: Survey,
    is_exact: bool,
    placed: Collection[Cell],
    noted_empty: Collection[Cell],
    budget: Budget,
) -> Work[Proof | None]:
    """The most useful certainty that the player hasn't marked: a wrong ball, a new ball, or an empty cell."""
    lanes = yield from ready_lanes(setup)
    empty = [cell for cell, layouts in found.balls_at.items() if not layouts]
    full = [cell for cell, layouts in found.balls_at.items() if layouts == found.count]
    markers = list(marked_ports(clues))
    for is_ball, cells in (
        (False, [cell for cell in empty if cell in placed]),
        (True, [cell for cell in full if cell not in placed]),
        (False, [cell for cell in empty if cell not in placed and cell not in noted_empty]),
    ):
        proofs = []
        for cell in sorted(cells, key=lambda cell: _distance(setup, cell, markers))[:_CELLS_TRIED]:
            claim = Proof(cell, is_ball, clues)
            # An estimate only suggests a cell; then a search has to prove it.
            if is_exact or (yield from _holds(setup, lanes, claim, budget)):
                proofs.append((yield from _pared_down(setup, lanes, claim, budget)))
        if proofs:
            return min(proofs, key=lambda proof: len(marked_ports(proof.clues)))
    return None


def _distance(setup: Setup, cell: Cell, ports: list[Port]) -> int:
    squares = (square_of(port, setup.rows, setup.cols) for port in ports)
    return min((abs(row - cell[0]) + abs(col - cell[1]) for row, col in squares), default=0)


def _pared_down(setup: Setup, lanes: Lanes, proof: Proof, budget: Budget) -> Work[Proof]:
    """Drop each clue that the proof can do without, the farthest first."""
    cell, clues = proof.cell, proof.clues
    for port in sorted(
        clues, key=lambda port: (-_distance(setup, cell, list(marked_ports({port: clues[port]}))), port)
    ):
        shorter = Proof(cell, proof.is_ball, {other: seen for other, seen in proof.clues.items() if other != port})
        if (yield from _holds(setup, lanes, shorter, budget)):
            proof = shorter
    return proof


def _holds(setup: Setup, lanes: Lanes, proof: Proof, budget: Budget) -> Work[bool]:
    """True only when a whole search finds no layout that says otherwise."""
    if budget.steps <= 0:
        return False
    search, cell = Search(lanes, proof.clues), lanes.mask([proof.cell])
    contrary = search.root(setup.balls, empty=cell) if proof.is_ball else search.root(setup.balls, balls=cell)
    share = Budget(_STEPS_PER_TEST)
    holds = yield from search.explore(contrary, share, lambda found: False)
    budget.steps -= _STEPS_PER_TEST - share.steps
    yield
    return holds

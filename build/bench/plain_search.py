"""The benchmark's baseline for the solver: decide one cell at a time, the one that most rays wait on."""

from __future__ import annotations

from collections import Counter
from math import comb

from game.rules.grid import Cell, inward, port_at, square_of
from game.rules.puzzle import Setup
from game.rules.rays import Clues, Outcome

Flight = tuple[Cell, Cell, Outcome, Cell]  # where a ray is, its heading, its wanted result, the cell it waits on


def count_layouts(setup: Setup, clues: Clues) -> int:
    rules, rows, cols = setup.rules, setup.rows, setup.cols
    ring = [(row, col) for row in range(-1, rows + 1) for col in range(-1, cols + 1)]
    exits = {square: Outcome(port) for square in ring if (port := port_at(square, rows, cols))}
    is_ball = dict.fromkeys(exits, False)  # the cells decided so far

    def fly(ray: Flight, is_open: bool) -> Flight | bool:
        """On to the next undecided cell; or, at its end, whether the ray fits."""
        (row, col), (down, right), wanted, _ = ray
        while True:
            ahead = (row + down, col + right)
            if ahead in exits:
                return exits[ahead] == wanted
            if is_ball.get(ahead):
                return rules.head_on == wanted
            one, other = (ahead[0] + right, ahead[1] + down), (ahead[0] - right, ahead[1] - down)
            for cell in (ahead, one, other) if is_open else ():
                if cell not in is_ball:
                    return (row, col), (down, right), wanted, cell
            if is_ball.get(one) and is_ball.get(other):
                return rules.two_corners == wanted
            if not (is_ball.get(one) or is_ball.get(other)):
                row, col = ahead
            elif (row, col) in exits:
                return rules.corner_at_entry == wanted
            else:
                down, right = (-right, -down) if is_ball.get(one) else (right, down)

    def count(rays: list[Flight], left: int) -> int:
        waiting: list[Flight] = []
        for ray in rays:
            flown = fly(ray, left > 0) if not left or ray[3] in is_ball else ray
            if flown is False:
                return 0
            if flown is not True:
                waiting.append(flown)
        if not waiting:
            return comb(rows * cols + len(exits) - len(is_ball), left)
        cell = Counter(ray[3] for ray in waiting).most_common(1)[0][0]
        total = 0
        for is_ball[cell] in (True, False):
            total += count(waiting, left - is_ball[cell])
        del is_ball[cell]
        return total

    both_ways = clues | {seen.exit: Outcome(port) for port, seen in clues.items() if seen.exit}
    starts = {port: square_of(port, rows, cols) for port in both_ways}
    return count([(starts[port], inward(port), seen, starts[port]) for port, seen in both_ways.items()], setup.balls)

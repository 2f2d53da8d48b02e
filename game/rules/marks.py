"""The balls and notes that a player has put on a board."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from .errors import IllegalMove
from .grid import Cell, Layout, check_cell
from .moves import Erase, Mark, Move, MoveBall, RayRefusal, SetNotes, Settle, SquareNote, ToggleBall


class Marks(NamedTuple):
    layout: Layout
    notes: Mapping[Cell, SquareNote] = {}  # with those that balls cover

    @property
    def notes_in_view(self) -> dict[Cell, SquareNote]:
        return {cell: note for cell, note in self.notes.items() if cell not in self.layout.balls}

    @property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(sorted(self.layout.balls.union(self.notes)))

    def after(self, mark: Mark) -> Marks:
        slate = Slate(self)
        slate.apply(mark)
        return slate.marks()


def newest_first(marks: Marks, moves: Sequence[Move]) -> list[Cell]:
    """The squares with a ball or an "empty" note in view, by when `moves` last put it there."""
    balls, cells = marks.layout.balls, list[Cell]()
    for move in reversed(moves):
        match move:
            case ToggleBall(cell) | MoveBall(_, cell):
                cells += balls & {cell}
            case SetNotes(noted):
                cells += (cell for cell in noted if cell not in balls)
            case Settle(_, empty, placed):
                cells += (*placed, *empty)
    return [cell for cell in dict.fromkeys(cells) if cell in balls or marks.notes.get(cell) is SquareNote.EMPTY]


class Slate:
    """Marks that are changed in place, so that each move of a long replay costs only the cells it touches."""

    def __init__(self, marks: Marks) -> None:
        self._rows, self._cols = marks.layout.rows, marks.layout.cols
        self.balls, self.notes = set(marks.layout.balls), dict(marks.notes)

    def marks(self) -> Marks:
        return Marks(Layout(self._rows, self._cols, frozenset(self.balls)), dict(self.notes))

    def apply(self, mark: Mark) -> None:
        balls, notes = self.balls, self.notes
        match mark:
            case ToggleBall(cell) if cell in balls:
                balls.remove(cell)
            case ToggleBall(cell):
                self._place(cell)
            case MoveBall(origin, target):
                if origin not in balls or target in balls:
                    raise IllegalMove(RayRefusal.SQUARE_TAKEN)
                balls.remove(origin)
                self._place(target)
            case SetNotes(cells, note):
                for cell in cells:
                    check_cell(cell, self._rows, self._cols)
                if all(cell in balls or notes.get(cell) is note for cell in cells):
                    raise IllegalMove(RayRefusal.NO_CHANGE)
                notes.update((cell, note) for cell in cells if cell not in balls)
            case Erase(cells):
                if not any(cell in balls or cell in notes for cell in cells):
                    raise IllegalMove(RayRefusal.NO_CHANGE)
                for cell in cells:
                    balls.discard(cell)
                    notes.pop(cell, None)
            case Settle(lifted, empty, placed):
                balls.difference_update(lifted)
                for cell in empty:
                    check_cell(cell, self._rows, self._cols)
                    notes[cell] = SquareNote.EMPTY
                for cell in placed:
                    self._place(cell)

    def _place(self, cell: Cell) -> None:
        check_cell(cell, self._rows, self._cols)
        self.balls.add(cell)

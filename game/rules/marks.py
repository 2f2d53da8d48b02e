"""The balls and notes that a player has put on a board."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from .errors import IllegalMove
from .grid import Cell, Layout, check_cell
from .moves import Erase, Mark, MoveBall, Note, SetNotes, ToggleBall


@dataclass(frozen=True)
class Marks:
    layout: Layout
    notes: Mapping[Cell, Note] = field(default_factory=dict)

    def after(self, mark: Mark) -> Marks:
        rows, cols, balls, notes = self.layout.rows, self.layout.cols, self.layout.balls, dict(self.notes)
        match mark:
            case ToggleBall(cell):
                balls ^= {cell}
            case MoveBall(origin, target):
                if origin not in balls or target in balls:
                    raise IllegalMove("That square is taken.")
                balls ^= {origin, target}
            case SetNotes(cells, note):
                for cell in cells:
                    check_cell(cell, rows, cols)
                    notes[cell] = note
            case Erase(cells):
                balls -= set(cells)
                notes = {cell: note for cell, note in notes.items() if cell not in cells}
        marks = Marks(Layout(rows, cols, balls), {cell: note for cell, note in notes.items() if cell not in balls})
        if marks == self:
            raise IllegalMove("Nothing to change there.")
        return marks

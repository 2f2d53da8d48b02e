"""What holds, strokes and keys mean on a board. Nothing here can fire a ray."""

from math import dist

from game.newton.drawing import Point
from game.newton.pen.gestures import filled_in, heading_of, is_scrub
from game.newton.pen.press import Press
from game.rules.grid import Cell, Port, inward, line_from
from game.rules.marks import Marks
from game.rules.moves import Erase, Mark, MoveBall, SetNotes, SquareNote, ToggleBall

from .geometry import Geometry


def pressed_port(geometry: Geometry, press: Press | None) -> Port | None:
    """The port that will fire if the pen lifts now."""
    place = press and not (press.held or press.strayed) and geometry.place_at(press.start)
    return place if isinstance(place, Port) else None


def previewed_port(geometry: Geometry, press: Press | None) -> Port | None:
    """The last port that a hold has slid to."""
    if not (press and press.held and isinstance(first := geometry.place_at(press.start), Port)):
        return None
    places = map(geometry.place_at, reversed(press.trail)) if press.strayed else ()
    return next((place for place in places if isinstance(place, Port)), first)


def held_cell(geometry: Geometry, marks: Marks, press: Press | None) -> Cell | None:
    """The cell whose note will change if the pen lifts now."""
    if not (press and press.held) or press.strayed:
        return None
    cell = geometry.square_under(press.start)
    return cell if geometry.is_cell(cell) and cell not in marks.layout.balls else None


def dragged_ball(geometry: Geometry, marks: Marks, press: Press | None) -> Cell | None:
    if not (press and press.strayed):
        return None
    cell = geometry.square_under(press.start)
    return cell if cell in marks.layout.balls and not is_scrub(press.trail) else None


def under_the_pen(geometry: Geometry, marks: Marks, press: Press | None) -> Marks:
    """A dragged ball counts wherever it is now, so that the rays follow it."""
    if press and (origin := dragged_ball(geometry, marks, press)):
        target = geometry.square_under(press.point)
        if geometry.is_cell(target) and target not in marks.layout.balls:
            return marks.after(MoveBall(origin, target))
    return marks


def leaves_ink(geometry: Geometry, marks: Marks, press: Press) -> bool:
    return not (previewed_port(geometry, press) or dragged_ball(geometry, marks, press))


def next_note(marks: Marks, cell: Cell) -> Mark:
    """The mark that a hold makes: from no note to empty, to maybe, to none."""
    match marks.notes_in_view.get(cell):
        case None:
            return SetNotes((cell,), SquareNote.EMPTY)
        case SquareNote.EMPTY:
            return SetNotes((cell,), SquareNote.MAYBE)
    return Erase((cell,))


def erasing(geometry: Geometry, marks: Marks, press: Press) -> Erase | None:
    squares = dict.fromkeys(map(geometry.square_under, filled_in(press.trail)))
    under = tuple(cell for cell in squares if cell in marks.layout.balls or cell in marks.notes)
    return Erase(under) if under else None


def mark_of_stroke(geometry: Geometry, marks: Marks, press: Press) -> Mark | None:
    if is_scrub(press.trail):
        return erasing(geometry, marks, press)
    squares = [geometry.square_under(point) for point in filled_in(press.trail)]
    if origin := dragged_ball(geometry, marks, press):
        if squares[-1] == origin:
            return None
        return MoveBall(origin, squares[-1]) if geometry.is_cell(squares[-1]) else ToggleBall(origin)
    heading = heading_of(press.trail)
    if not heading or dist(press.start, press.point) < 0.8 * geometry.pitch:  # too short: a tap that slid
        return None
    start = geometry.place_at(press.start)
    if isinstance(start, Port):
        is_inward = inward(start) == heading[::-1] and any(map(geometry.is_cell, squares))
        return _hatch_line(geometry, start) if is_inward else None
    # A shaky line keeps to the row or column where most of it lies.
    middle_row, middle_col = (sorted(each)[len(each) // 2] for each in zip(*squares, strict=True))
    line = ((middle_row, col) if heading[0] else (row, middle_col) for row, col in squares)
    cells = tuple(filter(geometry.is_cell, dict.fromkeys(line)))
    return SetNotes(cells, SquareNote.EMPTY) if cells else None


def mark_of_key(geometry: Geometry, key: str, cursor: Point) -> Mark | None:
    """The mark that a key makes: X hatches a cell or a port's whole line, and Delete clears the same."""
    place = geometry.place_at(cursor)
    if not place or key not in ("x", "delete", "backspace"):
        return None
    hatching = _hatch_line(geometry, place) if isinstance(place, Port) else SetNotes((place,), SquareNote.EMPTY)
    return hatching if key == "x" else Erase(hatching.cells)


def _hatch_line(geometry: Geometry, port: Port) -> SetNotes:
    return SetNotes(tuple(line_from(port, geometry.rows, geometry.cols)), SquareNote.EMPTY)

"""A board of rays in words, square by square."""

from collections.abc import Iterator

from game.newton.ui import Phrase, Square, _, joined
from game.rules.grid import Cell, Port, number_of
from game.rules.moves import SquareNote
from scenes.kit.text.figures import cell_label

from .geometry import Geometry, Place
from .overlay import BAND_LETTERS
from .picture import Picture
from .pieces import Disc, Judged, Marker
from .styles import Style

_WHERE = {
    "T": Phrase("above column {number}"),
    "B": Phrase("below column {number}"),
    "L": Phrase("left of row {number}"),
    "R": Phrase("right of row {number}"),
}
NOTES = {SquareNote.EMPTY: Phrase("hatched as empty"), SquareNote.MAYBE: Phrase("question mark")}
JUDGED = {Judged.WRONG: Phrase("placed wrongly"), Judged.MISSED: Phrase("missed")}


def edge_label(port: Port, rows: int, cols: int) -> str:
    return _("Edge {number}", number=number_of(port, rows, cols))


def where_is(port: Port) -> str:
    return _WHERE[port.side](number=port.index + 1)


def stop_of(style: Style, marker: Marker) -> str:
    return next(stop.name() for stop in style.stops.values() if stop.disc is marker.disc)


def signs_in(picture: Picture) -> Iterator[tuple[frozenset[Cell], str]]:
    overlay = picture.overlay
    yield picture.pencilled, _("in pencil")
    yield overlay.rings, _("ring, so certain")
    yield overlay.tried, _("dotted, so only supposed")
    yield overlay.cleared, _("framed, and hatched as empty")
    yield from zip(overlay.bands, BAND_LETTERS, strict=False)


def squares_of(style: Style, geometry: Geometry, picture: Picture) -> Iterator[list[Square]]:
    signs = [(cells, words) for cells, words in signs_in(picture) if cells]

    def square(place: Place) -> Square:
        highlight = [_("highlighted")] if place in picture.overlay.picked else []
        if isinstance(place, Port):
            label, facts = edge_label(place, geometry.rows, geometry.cols), [*_at_port(style, picture, place)]
            state = joined(where_is(place), ", ".join([*facts, *highlight]), by=": ")
        else:
            label, facts = cell_label(place), [*_in_cell(style, picture, place)]
            state = ", ".join([*facts, *(words for cells, words in signs if place in cells), *highlight])
        return Square(label=label, state=state, name=place, at=geometry.rect(place))

    return ([*map(square, row)] for row in geometry.places())


def _at_port(style: Style, picture: Picture, port: Port) -> Iterator[str]:
    if (marker := picture.markers.get(port)) and marker.pair is None:
        yield stop_of(style, marker)
    elif marker:
        other = next(end for end, each in picture.markers.items() if each.pair == marker.pair and end != port)
        way = _("in at edge {number}") if marker.disc is Disc.SOLID else _("out at edge {number}")
        yield way.format(number=number_of(other, picture.layout.rows, picture.layout.cols))
    if marker and port in picture.ticked:
        yield _("ticked")
    if port in picture.pinned:
        yield _("pinned")
    if port == picture.overlay.suggested:
        yield _("question mark")


def _in_cell(style: Style, picture: Picture, cell: Cell) -> Iterator[str]:
    overlay = picture.overlay
    if cell in picture.layout.balls or cell in picture.judged:
        yield style.words.ball()
    elif cell in picture.notes:
        yield NOTES[picture.notes[cell]]()
    if cell in picture.judged:
        yield JUDGED[picture.judged[cell]]()
    if overlay.chances:
        yield _("chance: {percent} in 100", percent=round(100 * overlay.chances.of_a_ball.get(cell, 0)))

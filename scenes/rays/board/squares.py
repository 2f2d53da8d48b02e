"""A board of rays in words, square by square."""

from collections.abc import Iterator

from game.newton.ui import Phrase, Square, _
from game.rules.grid import Cell, Port, number_of
from game.rules.moves import SquareNote
from scenes.kit.text.figures import cell_label

from .geometry import Geometry, Place
from .overlay import BAND_LETTERS
from .picture import Picture
from .pieces import Disc, Judged
from .styles import Style

_WHERE = {
    "T": Phrase("above column {number}"),
    "B": Phrase("below column {number}"),
    "L": Phrase("left of row {number}"),
    "R": Phrase("right of row {number}"),
}
_NOTES = {SquareNote.EMPTY: Phrase("hatched"), SquareNote.MAYBE: Phrase("question mark")}
_JUDGED = {Judged.WRONG: Phrase("placed wrongly"), Judged.MISSED: Phrase("missed")}


def squares_of(style: Style, geometry: Geometry, picture: Picture) -> Iterator[list[Square]]:
    def square(place: Place) -> Square:
        if isinstance(place, Port):
            label = _("Edge {number}").format(number=number_of(place, geometry.rows, geometry.cols))
            facts = [*_at_port(style, picture, place)]
        else:
            label, facts = cell_label(place), [*_in_cell(style, picture, place)]
        facts += [_("highlighted")] * (place in picture.overlay.picked)
        return Square(label=label, state=", ".join(facts), name=place, at=geometry.rect(place))

    return ([*map(square, row)] for row in geometry.places())


def _at_port(style: Style, picture: Picture, port: Port) -> Iterator[str]:
    yield _WHERE[port.side](number=port.index + 1)
    if (marker := picture.markers.get(port)) and marker.pair is None:
        yield next(stop.line() for stop in style.stops.values() if stop.disc is marker.disc)
    elif marker:
        other = next(end for end, each in picture.markers.items() if each.pair == marker.pair and end != port)
        way = _("in at edge {number}") if marker.disc is Disc.SOLID else _("out at edge {number}")
        yield way.format(number=number_of(other, picture.layout.rows, picture.layout.cols))
    if marker and port in picture.ticked:
        yield _("ticked")
    if port == picture.overlay.suggested:
        yield _("question mark")


def _in_cell(style: Style, picture: Picture, cell: Cell) -> Iterator[str]:
    overlay = picture.overlay
    if cell in picture.layout.balls or cell in picture.judged:
        yield style.words.ball()
    elif cell in picture.notes:
        yield _NOTES[picture.notes[cell]]()
    if cell in picture.judged:
        yield _JUDGED[picture.judged[cell]]()
    signs = (
        (picture.pencilled, _("in pencil")),
        (overlay.rings, _("ring")),
        (overlay.tried, _("supposed, in grey")),
        (overlay.dots, _("dot")),
        (overlay.crosses, _("cross")),
        *zip(overlay.bands, BAND_LETTERS, strict=False),
    )
    yield from (words for cells, words in signs if cell in cells)
    if overlay.chances:
        yield _("chance: {percent} in 100").format(percent=round(100 * overlay.chances.of_a_ball.get(cell, 0)))

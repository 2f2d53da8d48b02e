"""What the squares of a board of rays are called. All go by rows and columns."""

from collections.abc import Iterator

from game.newton.ui import Phrase, Square, _, joined
from game.rules.grid import Port, number_of
from scenes.kit.text.figures import cell_label, cells_label

from .geometry import Geometry, Place

_WHERE = {
    "T": Phrase("above column {number}"),
    "B": Phrase("below column {number}"),
    "L": Phrase("left of row {number}"),
    "R": Phrase("right of row {number}"),
}
_AT = _WHERE | {"L": Phrase("at the left of row {number}"), "R": Phrase("at the right of row {number}")}


def _where_is(port: Port) -> str:
    return _WHERE[port.side](number=port.index + 1)


def way_through(port: Port, is_in: bool) -> str:
    return (_("in {where}") if is_in else _("out {where}")).format(where=_AT[port.side](number=port.index + 1))


def name_places(places: list[Place]) -> str:
    ports = [each for each in places if isinstance(each, Port)]
    return joined(*map(_where_is, ports), cells_label([each for each in places if not isinstance(each, Port)]), by="; ")


def squares_of(geometry: Geometry) -> Iterator[Square]:
    for place in geometry.places():
        if isinstance(place, Port):
            label = _("Edge {number}", number=number_of(place, geometry.rows, geometry.cols))
            yield Square(label=label, state=_where_is(place), name=place, at=geometry.rect(place))
        else:
            yield Square(label=cell_label(place), name=place, at=geometry.rect(place))

"""A board's picture as a few lines, for someone who can't take it in at a glance."""

from collections.abc import Iterable, Iterator

from game.newton.ui import Phrase, _
from game.rules.grid import Port, number_of, port_at
from game.rules.rays import Ray, Stop, trace
from scenes.kit.text.figures import capitalised, cell_label, cells_label

from .geometry import Place
from .picture import Picture
from .pins import pinned_rays
from .squares import JUDGED, NOTES, edge_label, signs_in, stop_of, where_is
from .styles import Style

_STOPS = {
    Stop.HEAD_ON: Phrase("runs into {square}"),
    Stop.TWO_CORNERS: Phrase("turns right round at {square}"),
    Stop.CORNER_AT_ENTRY: Phrase("can't get in"),
}


def caption_of(style: Style, picture: Picture) -> Iterator[str]:
    """What has happened comes first, and what is being pointed out last."""
    words, overlay, layout = _Caption(style, picture), picture.overlay, picture.layout
    yield _(
        "{rows} rows, {columns} columns. Edges count from 1, down the left side and on anticlockwise.",
        rows=layout.rows,
        columns=layout.cols,
    )
    yield from words.markers()
    balls = layout.balls - picture.judged.keys()
    yield from words.listed(style.words.balls(len(balls)), balls)
    for judged, name in JUDGED.items():
        yield from words.listed(name(), (cell for cell, each in picture.judged.items() if each is judged))
    for note, name in NOTES.items():
        yield from words.listed(name(), (cell for cell, each in picture.notes.items() if each is note))
    if ticked := {*picture.ticked}:
        misfits = [port for port, _end in words.rays() if port not in ticked]
        yield from words.listed(_("not yet explained"), misfits) if misfits else [_("Every shot so far is explained.")]
    shown = picture.shown_ray or (None if picture.is_parading else picture.inked_ray)
    rays = (
        (_("Test ray"), [trace(layout, picture.tested_ray)] if picture.tested_ray else ()),
        (_("Ray"), [*overlay.rays, *([trace(layout, shown)] if shown else ())]),
        (_("Dashed ray, which goes wrong at the X"), overlay.wrong_rays),
        (_("Ray that must stay as it is"), overlay.grey_rays),
        *zip(
            (_("Pinned ray"), _("Pinned ray, which goes wrong")),
            pinned_rays(style.rules, layout, picture.pinned),
            strict=True,
        ),
    )
    yield from (f"{kind}: {words.path_of(ray)}." for kind, each in rays for ray in each)
    for cells, sign in signs_in(picture):
        yield from words.listed(sign, cells)
    yield from words.listed(_("question mark"), filter(None, [overlay.suggested]))
    yield from words.listed(_("highlighted"), overlay.picked)


class _Caption:
    def __init__(self, style: Style, picture: Picture) -> None:
        self._style, self._picture, self._size = style, picture, (picture.layout.rows, picture.layout.cols)

    def _edge(self, port: Port) -> str:
        return f"{edge_label(port, *self._size)}, {where_is(port)}"

    def _way(self, phrase: str, port: Port) -> str:
        return f"{phrase.format(number=number_of(port, *self._size))}, {where_is(port)}"

    def listed(self, what: str, places: Iterable[Place]) -> Iterator[str]:
        if places := [*places]:
            edges = (self._edge(each) for each in places if isinstance(each, Port))
            cells = cells_label(each for each in places if not isinstance(each, Port))
            yield f"{capitalised(what)}: {'; '.join(filter(None, [*edges, cells]))}."

    def rays(self) -> list[tuple[Port, Port]]:
        """Where each went in, and came out or stopped."""
        ends: dict[object, list[Port]] = {}
        for port, marker in self._picture.markers.items():
            ends.setdefault(port if marker.pair is None else marker.pair, []).append(port)
        return [(each[0], each[-1]) for each in ends.values()]

    def markers(self) -> Iterator[str]:
        for port, end in self.rays():
            if port == end:
                yield f"{self._edge(port)}: {stop_of(self._style, self._picture.markers[port])}."
            else:
                yield f"{self._edge(port)}: {self._way(_('out at edge {number}'), end)}."

    def path_of(self, ray: Ray) -> str:
        path, rules = ray.path, self._style.rules
        start = port_at(path[0], *self._size)
        assert start
        parts = [self._way(_("in at edge {number}"), start)]
        parts += (_("turns at {square}", square=cell_label(bend)) for bend in ray.bends)
        if isinstance(ray.end, Port):
            return "; ".join([*parts, self._way(_("out at edge {number}"), ray.end)])
        outcome = {Stop.HEAD_ON: rules.head_on, Stop.TWO_CORNERS: rules.two_corners}.get(ray.end, rules.corner_at_entry)
        square = cell_label(ray.next_square if ray.end is Stop.HEAD_ON else path[-1])
        end = _STOPS[Stop.CORNER_AT_ENTRY if ray.end is Stop.TWO_CORNERS and len(path) == 1 else ray.end]
        return "; ".join([*parts, f"{end(square=square)} ({self._style.stops[outcome].name()})"])

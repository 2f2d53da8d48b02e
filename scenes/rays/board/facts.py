"""A board's picture in words, for someone who can't take it in at a glance."""

from collections.abc import Iterable, Iterator

from game.newton.ui import Fact, Phrase, _
from game.rules.grid import Port, port_at
from game.rules.moves import SquareNote
from game.rules.rays import Ray, Stop, trace
from scenes.kit.text.figures import cell_label

from .geometry import Place
from .overlay import BAND_LETTERS
from .picture import Picture
from .pieces import Disc, Judged
from .pins import pinned_rays
from .squares import way_through
from .styles import Style

_MARKS = {
    SquareNote.EMPTY: Phrase("hatched as empty"),
    SquareNote.MAYBE: Phrase("question mark"),
    Judged.WRONG: Phrase("placed wrongly"),
    Judged.MISSED: Phrase("missed"),
}
_STOPS = {
    Stop.HEAD_ON: Phrase("runs into {square}"),
    Stop.TWO_CORNERS: Phrase("turns right round at {square}"),
    Stop.CORNER_AT_ENTRY: Phrase("can't get in"),
}


def facts_of(style: Style, picture: Picture) -> Iterator[Fact]:
    """What has happened comes first, and what is being pointed out last."""
    overlay, layout, markers = picture.overlay, picture.layout, picture.markers
    first_ends = []
    for port, marker in markers.items():
        ends = [end for end, each in markers.items() if each.pair == marker.pair is not None] or [port]
        if ends[1:]:
            what = way_through(ends[port == ends[0]], is_in=marker.disc is Disc.SOLID)
        else:
            what = next(stop.name() for stop in style.stops.values() if stop.disc is marker.disc)
        first_ends += [port] if port == ends[0] else []
        yield Fact(what, port, port in first_ends)
    yield from (Fact(style.words.ball(), cell) for cell in layout.balls - picture.judged.keys())
    notes = {cell: note for cell, note in picture.notes.items() if cell not in layout.balls}
    yield from (Fact(_MARKS[mark](), cell) for cell, mark in {**notes, **picture.judged}.items())
    yield from (Fact(_("fits so far"), port, port in first_ends) for port in picture.ticked)
    yield from (Fact(_("pinned"), port, is_news=False) for port in picture.pinned)
    if overlay.chances:
        for cell, chance in overlay.chances.of_a_ball.items():
            yield Fact(_("chance: {percent} in 100", percent=round(100 * chance)), cell, is_news=False)
    signs: list[tuple[Iterable[Place | None], str]] = [
        (picture.pencilled, _("in pencil")),
        (overlay.rings, _("ring, so certain")),
        (overlay.tried, _("dotted, so only supposed")),
        (overlay.cleared, _("framed, and hatched as empty")),
        *zip(overlay.bands, BAND_LETTERS, strict=False),
        ([overlay.suggested], _("question mark")),
        (overlay.picked, picture.highlight or _("highlighted")),
    ]
    yield from (Fact(sign, place, is_a_sign=True) for places, sign in signs for place in places if place)
    yield from picture.only_told

    shown = picture.shown_ray or (None if picture.is_parading else picture.inked_ray)
    right, wrong = pinned_rays(style.rules, layout, picture.pinned)
    rays = (
        (_("Ray"), [*overlay.rays, *([trace(layout, shown)] if shown else ())]),
        (_("Dashed ray, which goes wrong at the X"), overlay.wrong_rays),
        (_("Ray that must stay as it is"), overlay.grey_rays),
        (_("Pinned ray"), right),
        (_("Pinned ray, which goes wrong"), wrong),
    )
    for kind, each in rays:
        for ray in each:
            start = port_at(ray.path[0], layout.rows, layout.cols)
            assert start
            yield Fact(f"{kind}: {way_through(start, is_in=True)}; {_path_of(style, ray, start)}", is_a_sign=True)
    if start := picture.tested_ray:
        yield Fact(f"{_('Test ray')}: {_path_of(style, trace(layout, start), start)}", start)


def _path_of(style: Style, ray: Ray, start: Port) -> str:
    path, rules = ray.path, style.rules
    if isinstance(ray.end, Port):  # a proof cuts a ray short, and gives it its start for an end
        end = _("the rest is not known yet") if ray.end == start else way_through(ray.end, is_in=False)
    else:
        stops = {Stop.HEAD_ON: rules.head_on, Stop.TWO_CORNERS: rules.two_corners}
        square = cell_label(ray.next_square if ray.end is Stop.HEAD_ON else path[-1])
        how = _STOPS[Stop.CORNER_AT_ENTRY if ray.end is Stop.TWO_CORNERS and len(path) == 1 else ray.end]
        end = f"{how(square=square)} ({style.stops[stops.get(ray.end, rules.corner_at_entry)].name()})"
    return "; ".join([*(_("turns at {square}", square=cell_label(bend)) for bend in ray.bends), end])

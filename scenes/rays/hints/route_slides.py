"""The glance called Routes: how many ways a marker's ray has, and then a picture of each."""

from game.newton.ui import _, joined
from game.rules.grid import Port, port_at
from game.rules.rays import Ray
from game.solver.glances.plain import Glance, Route, Suggestion, cleared_by_pairs
from game.solver.layouts.squares import Squares

from ..board.overlay import Overlay
from .glance_slides import on_doorsteps
from .sentences import LESSONS
from .slides import Illustrator, Slide


def route_slides(art: Illustrator, suggestion: Suggestion, known: Squares) -> list[Slide]:
    """Only `known` is on the board, since the sentences count the balls that are left."""
    words, ports, (*wrong, survivor) = art.words, suggestion.ports, suggestion.routes
    markers, count, left = art.ends_of(*ports), len(suggestion.routes), art.setup.ball_count - len(known.balls)

    framed, marks = suggestion.left_out - known.empty, art.marks(known)  # the rest are hatched already
    asides = {
        cell: aside._replace(overlay=aside.overlay._replace(marks=marks))
        for cell, aside in on_doorsteps(art, framed, known.balls).items()
    }

    def ray_of(route: Route) -> Ray:
        return art.rays(ports, known.balls | route.balls)[0]

    def slide(heading: str, text: str, overlay: Overlay) -> Slide:
        return Slide(heading, text, overlay._replace(cleared=framed, marks=marks), asides=asides)

    ways = words.two_more if all(len(route.balls) == 2 for route in suggestion.routes) else words.one_or_two_more
    question = joined(ways(count), _("Framed squares are empty.") if framed else "")
    as_it_runs = Overlay(markers, wrong_rays=art.rays(markers, known.balls))
    slides = [slide(words.glances[Glance.ROUTES](), question, as_it_runs)._replace(lesson=LESSONS[Glance.ROUTES])]
    wrong.sort(
        key=lambda route: (len(route.balls), _shape_of(art, ray_of(route)), sorted(route.balls))
    )  # one shape slides
    for number, route in enumerate(wrong, start=1):
        place = joined(_("Way {number} of {count}", number=number, count=count), _shape_of(art, ray_of(route)), by=", ")
        wrong_rays = art.rays(route.against, known.balls | route.balls)
        overlay = Overlay(art.ends_of(*route.against), tried=route.balls, rays=(ray_of(route),), wrong_rays=wrong_rays)
        objections = words.none_to_spare(), words.last_cannot(len(route.against)), words.spoils_for_good()
        slides.append(slide(place, objections[min(left - len(route.balls), 2)], overlay))
    heading = joined(
        _("The way that is left") if wrong else _("The only way"), _shape_of(art, ray_of(survivor)), by=", "
    )
    owners = {end: None for cell, end in cleared_by_pairs(art.setup, art.clues).items() if cell in framed}
    proof = _("A search confirms it.") if left > 2 else _("No other way will do.")  # the ray could meet three
    why_framed = _("One on a frame would stop a highlighted ray.") if owners else ""
    text = joined(words.on_the_rings(len(survivor.balls)), proof, why_framed)
    return [
        *slides,
        slide(heading, text, Overlay((*owners,) or markers, rings=survivor.balls, rays=(ray_of(survivor),))),
    ]


def _shape_of(art: Illustrator, ray: Ray) -> str:
    """The letter that a ray makes, where that is plain."""
    if not isinstance(ray.end, Port) or len(ray.bends) not in (1, 2):
        return ""
    start = port_at(ray.path[0], art.setup.rows, art.setup.cols)
    return _("an L") if len(ray.bends) == 1 else _("a U") if start and start.side == ray.end.side else _("a Z")

"""A glance as two slides: its question, and its picture."""

from game.newton.ui import _, lines
from game.rules.grid import Cell, Port
from game.rules.rays import Ray, Stop, outcome_at
from game.solver.glances.plain import Glance, Suggestion, cleared_by_pairs

from ..board.overlay import Overlay
from .sentences import LESSONS, STOPS
from .slides import Illustrator, Slide


def glance_slides(art: Illustrator, suggestion: Suggestion, known: frozenset[Cell]) -> tuple[Slide, Slide]:
    """A glance's question and picture. Its rays run among the `known` balls and the one that it suggests."""
    words, (glance, cell, ports, left_out, spoilers, _routes) = art.words, suggestion
    markers, outcome = art.ends_of(*ports), outcome_at(art.clues, ports[0])
    rays = art.rays(ports, known | {cell})
    question = words.asks[glance]()
    if glance is Glance.SIMPLEST_WAY:
        question = lines(words.says_exit() if outcome.exit else STOPS[outcome].says(), question)
    explained = [port for port in art.clues if not art.going_wrong([port], known)]
    spoilt = {spoiler: art.going_wrong(explained, known | {spoiler})[0] for spoiler in spoilers}
    asides = {square: with_a_ball_on(art, square, known, port) for square, port in spoilt.items()}
    asides |= on_doorsteps(art, left_out, known)
    overlay = Overlay(markers, rings=suggestion.balls, cleared=left_out | spoilers, rays=rays)
    overlay = overlay._replace(grey_rays=art.rays(set(spoilt.values()), known))
    return (
        Slide(words.glances[glance](), question, Overlay(markers), lesson=LESSONS[glance]),
        Slide(words.on_the_rings(), " ".join(_sentences(art, suggestion, rays[0])), overlay, asides=asides),
    )


def _sentences(art: Illustrator, suggestion: Suggestion, ray: Ray) -> list[str]:
    """The picture's sentences. Each is true as it stands, so none says that the ball must be there."""
    words, glance, left_out = art.words, suggestion.glance, suggestion.left_out
    if glance is Glance.LAST_BALL:
        return [words.last_one()]
    if left_out or glance is Glance.SPOILS_NOTHING:
        would_spoil = left_out.issubset(cleared_by_pairs(art.setup, art.clues))
        first = _("It explains both rays.") if glance is Glance.SERVES_BOTH else _("It explains this ray.")
        return [first, words.would_spoil() if would_spoil else _("The framed squares would too, but they are empty.")]
    if glance is Glance.SERVES_BOTH:
        return [words.only_common_way()]
    return [_what_it_does(art, suggestion.cell, ray), words.only_way()]


def _what_it_does(art: Illustrator, ball: Cell, ray: Ray) -> str:
    away = abs(ball[0] - ray.next_square[0]) + abs(ball[1] - ray.next_square[1])
    match ray.end, away:
        case Stop.HEAD_ON, 0:
            return _("The ray runs right into it.")
        case Stop.CORNER_AT_ENTRY, 1:
            return art.words.stops_at_entry()
    return art.words.turns_away()


def with_a_ball_on(art: Illustrator, cell: Cell, known: frozenset[Cell], port: Port) -> Slide:
    """A marker's ray going wrong with one more ball on `cell`."""
    balls = known | {cell}
    overlay = Overlay((*art.ends_of(port), cell), tried=frozenset({cell}), wrong_rays=art.rays([port], balls))
    return Slide(art.words.what_if_ball(), art.would_and_did(port, balls), overlay)


def on_doorsteps(art: Illustrator, cells: frozenset[Cell], known: frozenset[Cell]) -> dict[Cell, Slide]:
    """For each of the squares that a pair shows to be empty, its ray going wrong with a ball there."""
    doorsteps = cleared_by_pairs(art.setup, art.clues).items()
    return {cell: with_a_ball_on(art, cell, known, port) for cell, port in doorsteps if cell in cells}

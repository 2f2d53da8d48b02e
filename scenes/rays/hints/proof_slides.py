"""A stage of a proof as a slide, and what would go wrong if one of its squares were otherwise."""

from collections.abc import Collection, Iterator
from itertools import pairwise

from game.newton.ui import _, lines
from game.rules.grid import Cell, Port, cells_of
from game.rules.rays import Ray, outcome_at
from game.solver.assist.why import Stage
from game.solver.layouts.squares import Squares
from game.solver.reasoning.steps import Technique

from ..board.overlay import Overlay
from .sentences import TECHNIQUES
from .slides import Illustrator, Slide


def stage_slide(art: Illustrator, stage: Stage) -> Slide:
    """What survives the stage, not each dead end."""
    balls, empty = stage.settled
    overlay = Overlay(art.ends_of(*stage.ports), rings=balls, cleared=empty, marks=art.marks(stage.known))
    if stage.technique is Technique.COUNT:
        overlay = overlay._replace(bands=tuple(band.cells for band in stage.steps[0].bands))
    elif stage.technique is Technique.FOLLOW or (stage.technique is Technique.DOORSTEP and balls):
        known = stage.known.plus(stage.settled)
        overlay = overlay._replace(rays=tuple(_as_far_as_known(art, port, known) for port in stage.ports))
    return Slide(TECHNIQUES[stage.technique](), _reason(art, stage), overlay)


def _reason(art: Illustrator, stage: Stage) -> str:
    words, (balls, empty), step = art.words, stage.settled, stage.steps[0]
    if step.supposed.cells:
        return words.if_it_were_empty() if balls else words.if_a_ball_were_there()
    if stage.technique is Technique.COUNT:
        if balls:
            return words.no_other_room()
        return words.counted(len(step.bands)) if step.bands else words.none_left()
    if balls:
        return words.one_route(len(balls))
    if stage.technique is Technique.FOLLOW:
        return words.followed(len(empty))
    return words.got_in() if outcome_at(art.clues, stage.ports[0]).exit else words.would_change(len(empty))


def otherwise_slide(art: Illustrator, stage: Stage, cell: Cell) -> Slide:
    """The ray going wrong with a ball on a square that the stage clears, or with none on one that it fills."""
    words, known = art.words, stage.known
    step = next(step for step in stage.steps if cell in step.settled.cells)
    supposed = step.settled.among([cell]).opposite
    heading = words.what_if_ball() if supposed.balls else _("What if this square were empty?")
    forced, rings = frozenset[Cell](), step.balls - {cell}
    if step.supposed.cells:
        forced = forced.union(*(each.balls for each in step.followings if not each.is_broken))
    balls = known.balls | rings | supposed.balls | forced
    broken = [each.start for each in step.followings if each.is_broken or not step.supposed.cells]
    overlay = Overlay(rings=rings, tried=supposed.balls | forced, marks=art.marks(known))
    if broken:
        wrong, text = broken, lines(art.would_and_did(broken[0], balls), "" if forced else words.beyond_mending())
    else:
        wrong = art.going_wrong((band.start for band in step.bands), balls)[:1]
        text = words.too_many(len(step.bands)) if step.bands else words.miscounted()
        overlay = overlay._replace(bands=tuple(band.cells for band in step.bands))
    overlay = overlay._replace(picked=(*art.ends_of(*(broken or stage.ports)), cell), wrong_rays=art.rays(wrong, balls))
    return Slide(heading, lines(words.forces(len(forced)) if forced else "", text), overlay)


def _as_far_as_known(art: Illustrator, port: Port, known: Squares) -> Ray:
    """A ray's path, up to the first squares that could still change it."""
    (ray,), unknown = art.rays([port], known.balls), set(cells_of(art.setup.rows, art.setup.cols)) - known.cells
    for length, three in enumerate(_threes_along(ray, known.balls), start=1):
        if three & unknown:
            return Ray(ray.path[:length], port, ray.path[length - 1])
    return ray


def _threes_along(ray: Ray, balls: Collection[Cell]) -> Iterator[set[Cell]]:
    """For each square of a ray's path, the squares that it decides on there."""
    heading = None
    for (row, col), ahead in pairwise([*ray.path, ray.next_square]):
        before, heading = heading, (ahead[0] - row, ahead[1] - col)
        looked = set()
        for down, right in filter(None, (before, heading)):
            sides = (0,) if (row + down, col + right) in balls else (-1, 0, 1)
            looked |= {(row + down + side * right, col + right + side * down) for side in sides}
        yield looked

"""What a lost game's guess overlooked."""

from __future__ import annotations

from game.newton.ui import _
from game.rules.grid import Port
from game.rules.rays import unexplained
from game.rules.round import Round
from game.rules.score import telling_port

from ...board.overlay import Overlay
from .slides import Illustrator, Slide, lines


def about_the_guess(art: Illustrator, round_: Round) -> Slide:
    """The marker that ruled it out, or the ray that would have."""
    words, placed = art.words, round_.placed
    if misfits := unexplained(round_.setup.rules, placed, round_.clues):
        return _two_rays(art, round_, misfits[0], words.guess_ruled_out(), Overlay(art.ends_of(misfits[0])))
    if port := telling_port(round_):
        return _two_rays(art, round_, port, _("A ray from the ? would have told you."), Overlay(suggested=port))
    if len(placed.balls) in round_.setup.counts:
        return Slide(words.guess_was_right(), _("But you gave up before you tried them."))
    return Slide(words.guess_was_open(), words.guess_miscounted(round_.puzzle.setup.ball_count))


def _two_rays(art: Illustrator, round_: Round, port: Port, heading: str, overlay: Overlay) -> Slide:
    words, truth = art.words, round_.puzzle.layout
    true_end, their_end = (art.setup.rules.fire(layout, port) for layout in (truth, round_.placed))
    text = lines(
        _("Solid, the true ray: {end}.").format(end=_("it comes out") if true_end.exit else words.ends[true_end]()),
        words.yours_would(end=_("out at the X") if their_end.exit else words.ends[their_end]()),
    )
    overlay = overlay._replace(rays=art.rays([port], truth.balls), wrong_rays=art.rays([port], round_.balls))
    return Slide(heading, text, overlay)

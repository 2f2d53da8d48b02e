"""What a lost game's guess overlooked."""

from game.newton.ui import _
from game.rules.rays import trace, unexplained
from game.rules.round import Round
from game.rules.score import telling_port

from ...board.picture import Hints
from ...board.sketch import Sketch
from .easel import Easel, Frame, lines


def about_the_guess(easel: Easel, round_: Round) -> Frame:
    """The marker that ruled it out, or the ray that would have."""
    rules, placed, words = round_.setup.rules, round_.placed, easel.words
    if misfits := unexplained(rules, placed, round_.clues):
        port = misfits[0]
        text = lines(words.among_yours(), easel.would(rules.fire(placed, port)), easel.did(port))
        return Frame(
            words.guess_ruled_out(),
            text,
            Hints(easel.ends_of(port), sketch=easel.going_wrong(Sketch(), port, placed.balls)),
        )
    if port_that_tells := telling_port(round_):
        text = _("A ray from the ? would have shown it up: it truly goes the grey way, and not the black.")
        return Frame(
            words.guess_fitted(),
            text,
            Hints(suggested=port_that_tells, sketch=Sketch(rays=(trace(placed, port_that_tells),))),
        )
    return Frame(words.guess_fitted(), words.guess_miscounted(round_.setup.balls))

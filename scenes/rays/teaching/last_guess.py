"""What a lost game's guess overlooked."""

from game.newton.ui import _
from game.rules.grid import Port
from game.rules.rays import Outcome, unexplained
from game.rules.round import Round
from game.rules.score import telling_port

from ...board.picture import Hints
from ...board.sketch import Sketch
from .easel import Easel, Frame, lines


def about_the_guess(easel: Easel, round_: Round) -> Frame:
    """The marker that ruled it out, or the ray that would have."""
    rules, placed, words = round_.setup.rules, round_.placed, easel.words
    if misfits := unexplained(rules, placed, round_.clues):
        port, end = misfits[0], rules.fire(placed, misfits[0])
        would = _("The ray would come out at the X on the edge.") if end.exit else easel.would(end)
        hints = Hints(easel.ends_of(port), sketch=easel.going_wrong(Sketch(), port, placed.balls))
        return Frame(words.guess_ruled_out(), lines(words.among_yours(), would, easel.did(port)), hints)
    if port_that_tells := telling_port(round_):
        return _unfired(easel, round_, port_that_tells)
    if len(placed.balls) in round_.setup.counts:
        return Frame(words.guess_was_right(), _("But you gave up before you tried them."))
    return Frame(words.guess_was_open(), words.guess_miscounted(round_.puzzle.setup.balls))


def _unfired(easel: Easel, round_: Round, port: Port) -> Frame:
    words, rules = easel.words, round_.setup.rules
    theirs, truth = rules.fire(round_.placed, port), rules.fire(round_.puzzle.layout, port)

    def told(end: Outcome, way_out: str) -> str:
        return way_out if end.exit else words.ends[end]()

    text = lines(
        _("A ray from the ? square would have."),
        words.yours_would(end=told(theirs, _("out at the X on the edge"))),
        _("In truth, in grey: {end}.").format(end=told(truth, _("out at the boxed square"))),
    )
    sketch = easel.going_wrong(Sketch(), port, round_.balls)
    return Frame(words.guess_was_open(), text, Hints((truth.exit,) if truth.exit else (), port, sketch=sketch))

"""What Assist says of the layouts that fit: where to fire, whether another fits, and each square's chances."""

from game.newton.ui import _, ngettext
from game.rules.grid import Layout
from game.rules.moves import Fire
from game.rules.rays import trace
from game.solver.coach import Odds
from game.solver.reasoning.steps import Squares
from game.solver.shots import Advice

from ...board.picture import Hints
from ...board.sketch import Sketch
from ...board.view import Chances
from ...words.figures import capitalised, quantity
from .easel import Easel, Frame, lines


def _how_many(odds: Odds) -> str:
    count = odds.survey.count
    return capitalised(
        ngettext("{layouts} layout fits.", "{layouts} layouts fit.", count, layouts=quantity(count, odds.is_exact))
    )


def too_many() -> Frame:
    return Frame(_("Too many to count."), _("Assist can't weigh so many layouts. Fire more rays, then ask again."))


def where_to_fire(easel: Easel, advice: Advice, odds: Odds) -> list[Frame]:
    """The best shot, and two layouts that it tells apart."""
    port, rules = advice.best, easel.setup.rules
    if not port:
        text = _("No ray can tell apart the layouts that fit, so any of them wins.")
        return [Frame(_("No ray can tell you more."), easel.words.only_one() if odds.survey.count == 1 else text)]
    shares = advice.shares[port]
    why = ngettext(
        "Fire from the ? square. Its ray can end in {count} way.",
        "Fire from the ? square. Its ray can end in {count} ways, and each rules out at least {least}% of them.",
        len(shares),
        least=max(1, int(100 * (1 - max(shares)))),
    )
    frames = [Frame(_how_many(odds), why, Hints(suggested=port))]
    for layout, remark in zip(
        advice.told_apart(port), ("", _("That differs, so it tells the two apart.")), strict=True
    ):
        end, ray = rules.fire(layout, port), trace(layout, port)
        would = _("The ray would leave by this boxed square.") if end.exit else easel.would(end)
        boxed = (end.exit,) if end.exit else ()
        hints = Hints(boxed, port, marks=easel.marks(Squares()), sketch=Sketch(layout.balls, rays=(ray,)))
        frames.append(Frame(_("So would these.") if remark else easel.words.example(), lines(would, remark), hints))
    return [*frames[:-1], frames[-1]._replace(move=Fire(port))]


def another_layout(easel: Easel, advice: Advice, odds: Odds, placed: Layout) -> list[Frame]:
    if odds.is_exact and odds.survey.count == 1:
        is_theirs = advice.nearest(placed.balls) == placed.balls
        return [
            Frame(
                _("No."), lines(easel.words.only_one(), _("It is yours.") if is_theirs else _("It is not yours yet."))
            )
        ]
    hints = Hints(marks=easel.marks(Squares()), sketch=Sketch(advice.nearest(placed.balls, but_for=placed.balls)))
    twins = "" if advice.best else _("No ray tells them apart, so any of them wins.")
    return [
        Frame(_("Yes."), lines(_how_many(odds), twins or _("Tap More to see one."))),
        Frame(easel.words.fits_too(), "", hints),
    ]


def shades(easel: Easel, odds: Odds) -> Frame:
    count = odds.survey.count
    chances = Chances({cell: layouts / count for cell, layouts in odds.survey.balls_at.items()}, odds.is_exact)
    certainty = _("Solid is sure; blank is surely empty.") if odds.is_exact else _("These shades are estimates.")
    return Frame(_how_many(odds), lines(easel.words.shades(), certainty), Hints(chances=chances))

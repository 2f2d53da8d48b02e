"""Assist's hint, from the least that it can say to the most: what is wrong, a nudge, the reason, and Do It."""

from game.newton.ui import _
from game.rules.grid import Cell, Port
from game.rules.marks import Marks
from game.rules.moves import Settle
from game.rules.rays import unexplained
from game.solver.reasoning.steps import Squares
from game.solver.shots import Advice
from game.solver.teacher import Appraisal, Clash, Teacher, squares_in
from game.solver.work import Work

from ...board.picture import Hints
from ...board.sketch import Sketch
from .easel import Easel, Frame, lines
from .reasons import Reasons


def check_marks(easel: Easel, appraisal: Appraisal, marks: Marks, clash: Clash | None) -> Frame:
    """A half-finished layout is no mistake."""
    words, balls, marked = easel.words, marks.layout.balls, squares_in(marks)
    if appraisal.wrong:
        heading = words.wrong_ball() if appraisal.wrong in balls else _("The boxed square isn't empty.")
        return Frame(heading, words.ruled_out(), Hints(boxed=(appraisal.wrong,)))
    if len(balls) >= easel.setup.balls and (ports := unexplained(easel.setup.rules, marks.layout, easel.clues)):
        return _misfit(easel, words.contradicted(), marks, ports[0])
    if clash:
        heading = _("Your marks can't all be right.")
        if clash.marker:
            return _misfit(easel, heading, marks, clash.marker, _("They leave no way to change that."))
        return Frame(heading, _("No layout that fits agrees with them all. Hints use only the certain ones."))
    if len(appraisal.sound.balls) == len(balls) == easel.setup.balls:
        return Frame(_("Nothing is left to find."), words.all_found())
    if marked != appraisal.sound:
        return Frame(
            _("Nothing is wrong so far."),
            _("Some of your marks are not yet certain, so hints leave them out. Tap More for a hint."),
        )
    return Frame(_("Nothing is wrong so far."), _("Tap More for a hint, or the diamond for other kinds of help."))


def _misfit(easel: Easel, heading: str, marks: Marks, port: Port, remark: str = "") -> Frame:
    text = lines(easel.would(easel.setup.rules.fire(marks.layout, port)), easel.did(port), remark)
    return Frame(
        heading, text, Hints(easel.ends_of(port), sketch=easel.going_wrong(Sketch(), port, marks.layout.balls))
    )


def why_wrong(easel: Easel, teacher: Teacher, appraisal: Appraisal, marks: Marks) -> Work[list[Frame]]:
    cell, frames = appraisal.wrong, list[Frame]()
    assert cell
    truth = Squares(empty=frozenset({cell})) if cell in marks.layout.balls else Squares(frozenset({cell}))
    for hint in (yield from teacher.way_to(cell, appraisal.sound)):
        frames += Reasons(easel, hint).frames()
        truth = truth.plus(hint.settled)
    if not frames:
        text = _("No layout that fits agrees with your mark, but no simple step shows why.")
        frames = [Frame(_("Only a search shows this."), text, Hints(boxed=(cell,)))]
    last = frames[-1]
    frames[-1] = last._replace(hints=last.hints._replace(boxed=(*last.hints.boxed, cell)))
    return doing(easel, frames, truth, appraisal, marks)


def next_step(easel: Easel, teacher: Teacher, appraisal: Appraisal, marks: Marks) -> Work[list[Frame]]:
    """None if neither a step nor search can settle a ball."""
    marked = squares_in(marks)
    if hint := (yield from teacher.next_hint(appraisal.sound, marked)):
        reasons = Reasons(easel, hint)
        return doing(easel, [reasons.nudge(), *reasons.frames()], hint.settled, appraisal, marks)
    if unplaced := teacher.certain.balls - marked.balls:
        ball = Squares(frozenset({min(unplaced)}))
        nudge = Frame(easel.words.by_search(), _("No simple step shows it.\nTap More to see where."))
        return doing(easel, [nudge, found_by_search(easel, ball, appraisal.sound)], ball, appraisal, marks)
    return []


def found_by_search(easel: Easel, ball: Squares, known: Squares) -> Frame:
    hints = Hints(marks=easel.marks(known), sketch=Sketch(ball.balls))
    return Frame(_("Only a search shows this."), easel.words.by_search_here(), hints)


def any_twin(easel: Easel, advice: Advice, marks: Marks) -> list[Frame]:
    """No shot can tell more, and the squares that are left are not certain."""
    placed = marks.layout.balls
    answer, heading = advice.nearest(placed), _("Twin layouts fit.")
    is_alone = len(advice.sample) == 1  # as when a range hides fewer than its top
    if answer == placed and is_alone:
        return [Frame(_("Nothing is left to find."), easel.words.all_found())]
    if answer == placed:
        return [Frame(heading, _("No ray tells them apart, so any of them wins. Yours is one."))]
    move = Settle(lifted=tuple(sorted(placed - answer)), balls=tuple(sorted(answer - placed)))
    hints = Hints(marks=easel.marks(Squares(answer & placed)), sketch=Sketch(answer - placed))
    return [
        Frame(easel.words.only_one(), _("No simple step shows it.\nTap More to see where."))
        if is_alone
        else Frame(heading, _("No ray tells them apart, so any of them wins. Tap More to see one.")),
        Frame(easel.words.fits_too(), "", hints, move),
    ]


def doing(easel: Easel, frames: list[Frame], settled: Squares, appraisal: Appraisal, marks: Marks) -> list[Frame]:
    """`frames`, with the move that marks `settled` on the last."""
    placed, last = marks.layout.balls, frames[-1]
    balls, empty = settled.minus(squares_in(marks))
    lifted, hints = placed & empty, last.hints
    remark = easel.words.lifts_wrong(len(lifted)) if lifted else _("Do It marks that for you.")
    too_many = len(placed) - len(lifted) + len(balls) - easel.setup.balls
    if too_many > 0 and easel.setup.rules.limits_marks:
        spare = _least_use(easel, placed - lifted | balls, placed - appraisal.sound.balls - empty, too_many)
        shown = hints.marks or marks
        lifted, remark = lifted | spare, easel.words.lifts_spare(len(spare))
        hints = hints._replace(
            boxed=(*hints.boxed, *spare), marks=shown._replace(layout=easel.layout(shown.layout.balls | spare))
        )
    move = Settle(*(tuple(sorted(cells)) for cells in (lifted, empty, balls)))
    return [*frames[:-1], Frame(last.heading, lines(last.text, remark), hints, move)]


def _least_use(easel: Easel, balls: frozenset[Cell], unsure: frozenset[Cell], count: int) -> frozenset[Cell]:
    """The `unsure` balls that the markers would miss least."""

    def misfits_without(ball: Cell) -> int:
        return len(unexplained(easel.setup.rules, easel.layout(balls - {ball}), easel.clues))

    return frozenset(sorted(sorted(unsure), key=misfits_without)[:count])

"""The slip that offers puzzles with their rays given: the next on the ladder, or a grade by hand."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.newton.drawing import Font
from game.newton.ui import (
    Button,
    Group,
    Node,
    Nodes,
    Paragraph,
    Phrase,
    Row,
    Rule,
    Slip,
    Text,
    _,
    centred,
    lines,
    spinner,
)
from game.player.ladder import RUNGS
from game.rules.grades import MOST_BALLS_GIVEN, MOST_SIDE_GIVEN, Grade
from game.rules.puzzle import Puzzle, can_be_given, fit_for
from game.saves.games import Source
from game.saves.ray_prefs import SANDBOX_RULES
from scenes.kit.app import Context
from scenes.kit.dialogs import Question
from scenes.kit.share.sending import send_button

from ..game import RayGame
from ..print.routes import worksheet_route
from ..words.outcomes import GRADES
from .dealer import Dealer, Order

_TAKES = {
    Grade.EASY: Phrase("One ray at a time is enough."),
    Grade.MEDIUM: Phrase("You must compare rays."),
    Grade.HARD: Phrase("You get stuck once, and must try each way for a ray."),
    Grade.EXPERT: Phrase("You get stuck twice."),
}


class PuzzlesSlip(Slip):
    def __init__(self, context: Context, game: RayGame, dealer: Dealer) -> None:
        super().__init__(context.newton, centred(270), _("Puzzles"))
        self._context, self._words, self._dealer = context, game.style.words, dealer
        self._setup, self._message = context.prefs[game.setup_pref], ""
        if not can_be_given(self._setup):
            self._setup = game.setup_pref.default
            self._message = _(
                "Puzzles hide a known number, up to {most}, on up to {side}\xd7{side}.",
                most=MOST_BALLS_GIVEN,
                side=MOST_SIDE_GIVEN,
            )
        dealer.prepare_next(*((fit_for(self._setup, grade), grade) for grade in Grade))

    def _about_next(self) -> str:
        (setup, grade), ladder = self._dealer.at_rung(), self._dealer.ladder
        if self._dealer.begun_puzzle:
            return _("Back to the one that you began.")
        if ladder.coming_back(self.newton.today):
            return _("One that you missed is back.")
        what = ", ".join([GRADES[grade](), self._words.balls(setup.ball_count)])
        return _("Rung {rung} of {rungs}: {what}", rung=ladder.rung, rungs=len(RUNGS), what=what)

    def pulse(self) -> Hashable:
        return self._context.player.has_records

    def fields(self) -> Nodes:
        setup, body = self._setup, self.body
        board = self._words.balls_on(setup.ball_count, rows=setup.rows, cols=setup.cols)
        about = _("You get a few rays, and can't fire more. Just one layout fits them.")
        foot = Rect(body.x, self.rect.bottom - 44, body.width - 44, 36)
        make = Row([Button(_("Make Your Own"), self._make, "m")], at=Rect(body.bottomleft, (foot.width, 19)))
        busy = Group([spinner((foot.x + 7, foot.centery)), Text(_("Composing..."), Font.BOLD, at=foot.move(18, 0))])
        return [
            Paragraph(about, align="centre", height=27),
            Button(_("Next Puzzle"), partial(self.open, None), "return", width=140, height=30),
            Text(self._about_next() if self._context.player.has_records else "", align="centre", height=19),
            Rule(height=4),
            Text(_("Or choose, for {board}:", board=board), Font.BOLD, height=19),
            *(self._row(number, grade) for number, grade in enumerate(Grade, start=1)),
            busy if self.is_busy else Paragraph(self._message, at=foot) if self._message else make,
        ]

    def _row(self, number: int, grade: Grade) -> Node:
        setup = fit_for(self._setup, grade)
        other_count = "" if setup == self._setup else _("It has {balls}.", balls=self._words.balls(setup.ball_count))
        choose = Button(GRADES[grade](), partial(self.open, (setup, grade)), str(number), width=58)
        about = Paragraph(takes := lines(_TAKES[grade](), other_count), is_in_the_middle=True)
        return Row([choose, Group([about], label=f"{choose.label}: {takes}")], gap=3, height=25)

    def buttons(self) -> Nodes:
        route = worksheet_route(self._context, self._setup)
        return [send_button(self.newton, lambda: [replace(route, action=self.closing(route.action))])]

    def _make(self) -> None:
        self._context.prefs.set(SANDBOX_RULES, self._setup.rules)
        self._context.places.open_app("sandbox")
        self.newton.show_banner(_("Lay it out here, and then tap Hide."))

    def open(self, by_hand: Order | None) -> None:
        self._message, self._dealer.by_hand = "", by_hand
        if not by_hand and (begun := self._dealer.begun_puzzle):
            self._context.places.play(begun)
        else:
            self.work_on(self._dealer.next_puzzle(), lambda made: self._begin(*made))

    def _begin(self, puzzle: Puzzle | None, source: Source) -> None:
        if puzzle and puzzle.grade:
            play = Button(_("Play"), partial(self._context.places.open_puzzle, puzzle, source), "return")
            if source is Source.AGAIN or puzzle.grade is (self._dealer.by_hand or self._dealer.at_rung())[1]:
                play.action()
            else:
                text = _("None of that grade was found in time. This one is {grade}.", grade=GRADES[puzzle.grade]())
                Question(self.newton, text, play).show()
        else:
            self._message = _("None was found in time. Try again, or another grade or board.")

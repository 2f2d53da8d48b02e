"""The way to play a game of rays alone, for the records or as a step of Teach Me."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Protocol

from game.newton.ui import Button, Node, Paragraph, Phrase, Text, _, joined, lines
from game.player.sitting import Sitting
from game.rules.round import Round
from game.saves.games import Result, Source
from scenes.kit.app import Context
from scenes.kit.home import new_game_button
from scenes.kit.text.figures import day_and_month

from ..game import RayGame
from ..words.kinds import words_for
from ..words.outcomes import as_shared, tell_challenge, who_won
from .result import DetailsSlip, result_card
from .round_board import LEGEND
from .scene import RayWay

if TYPE_CHECKING:
    from ..course.course import Course


_REMARKS = {
    Source.UNPROVEN: Phrase("This deal could not be proved fair: another layout may fit too."),
    Source.TWIN: Phrase("This deal has a twin: no ray tells the two apart, and either wins."),
    Source.AGAIN: Phrase("You missed this one before. It is turned or mirrored."),
}


class Program(Protocol):
    context: Context
    game: RayGame

    @property
    def course(self) -> Course: ...
    def another_puzzle(self) -> None: ...


class Alone:
    def __init__(self, program: Program, sitting: Sitting[Round]) -> None:
        self._program, self._sitting, self._context, self._game = program, sitting, program.context, program.game
        self._is_resumed = not sitting.round.is_blank
        self._first_go: Result | None = None
        if sitting.saved.challenge and not sitting.saved.ending:
            first_go = self._context.player.first_go(sitting.round.puzzle.code)
            self._context.newton.jobs.start(self, first_go, partial(setattr, self, "_first_go"))
        self._follow_the_course()

    def way(self) -> RayWay:
        return RayWay(
            self._result,
            new_game_button(self._context.places),
            self._follow_the_course,
            sets_records=self._sitting.saved.source not in (Source.FRIEND, Source.PRACTICE, Source.AGAIN),
            title=self._game.style.words.title(),
            greeting=self._greeting,
            foot=self._challenge,
        )

    def _follow_the_course(self) -> None:
        if self._sitting.saved.step:
            self._program.course.follow(self._sitting)

    def _greeting(self) -> str:
        saved, words = self._sitting.saved, words_for(self._sitting.round.kind, self._game.style.words)
        day = f"{day_and_month(saved.day)}." if saved.day else ""
        if saved.source in _REMARKS:
            return joined(words.find(), _REMARKS[saved.source]())
        if saved.step and (tip := self._program.course.tip_for(self._sitting)):
            return joined(words.find(), tip)
        if self._first_go and saved.challenge:
            return lines(_("You have played that one."), who_won(self._first_go, saved.challenge))
        if self._is_resumed:
            return joined(day, _("Here is your game, as you left it."))
        if saved.codec.secret_of(saved.round) in self._context.player.records.secrets:
            return joined(words.find(), _("You have played this puzzle before, so it sets no record."))
        if saved.assisted:
            return joined(words.find(), _("You have had help with this puzzle, so it sets no record."))
        return lines(joined(day, words.find()), words.how_to_begin())

    def _result(self) -> Node:
        sitting = self._sitting
        button, line = Button(_("Details"), self._show_details, "s"), ""
        if sitting.saved.step and (offer := self._program.course.offer_after(sitting)):
            button, line = offer
        elif sitting.round.puzzle.grade:
            button = Button(_("Another"), self._program.another_puzzle, "s")
        return result_card(self._context, self._game, sitting, button, line)

    def _show_details(self) -> None:
        DetailsSlip(self._context, self._game, self._sitting).show()

    def _challenge(self) -> Node | None:
        challenge, shots = self._sitting.saved.challenge, self._game.style.words.shots
        if not challenge:
            return None
        if self._first_go:
            mine, theirs = (tell_challenge(each, shots) for each in (as_shared(self._first_go), challenge))
            both = lines(_("Yours: {result}", result=mine), _("Theirs: {result}", result=theirs))
            return Paragraph(both, align="centre", at=LEGEND.inflate(0, -4))
        line = _("To beat: {result}, with help") if challenge.assisted else _("To beat: {result}")
        return Text(line.format(result=tell_challenge(challenge, shots)), align="centre", at=LEGEND)

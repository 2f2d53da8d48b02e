"""The way to play a game of rays alone, for the records or as a step of Teach Me."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

from pygame import Rect

from game.newton.ui import Button, Column, Group, Node, Phrase, Text, _, joined, lines
from game.player.ladder import is_on_the_ladder
from game.player.puzzles import as_shared, note_help, with_own
from game.player.sitting import Sitting
from game.rules.codes.chats import Entrant, to_beat
from game.rules.round import Round
from game.saves.games import Result, Source
from game.saves.ray_prefs import FOLLOWING
from game.work import finish
from scenes.kit.app import Context
from scenes.kit.home import new_game_button
from scenes.kit.text.figures import day_and_month

from ..game import RayGame
from ..words.kinds import words_for
from ..words.outcomes import THEIRS, tell_challenge, tell_friend, who_won
from ..words.rungs import tell_cost
from .result import DetailsSlip, result_card
from .round_board import LEGEND, RoundBoard
from .scene import RayWay

if TYPE_CHECKING:
    from ..course.course import Course


_TO_BEAT = Phrase("{name} dares you: {result}")
_FRIEND, _LEGEND_BELOW = Rect(2, LEGEND.y - 4, 236, 12), Rect(0, LEGEND.y + 8, 240, 24)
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
            self._context.newton.jobs.start(self, first_go, self._compare)
        self._follow_the_course()

    def _compare(self, first_go: Result | None) -> None:
        """The player's own result is no challenge."""
        context, saved = self._context, self._sitting.saved
        assert saved.challenge
        both = with_own(
            context.prefs, context.household.current.name, first_go, [Entrant(saved.sender, saved.challenge)]
        )
        self._first_go = first_go
        self._sitting.note(challenge=to_beat(saved.round.puzzle, both).challenge)

    def way(self) -> RayWay:
        return RayWay(
            self._result,
            new_game_button(self._context.places),
            self._on_end,
            sets_records=self._sitting.saved.source not in (Source.FRIEND, Source.PRACTICE, Source.AGAIN),
            cost_of_help=self._cost_of_help,
            on_help=lambda: note_help(self._context.player, self._sitting.saved),
            title=self._game.style.words.title(),
            greeting=self._greeting,
            offer=self._offer,
            foot=self._foot,
            show_lesson=lambda idea: self._program.course.show_lesson(idea),
        )

    def _follow_the_course(self) -> None:
        if self._sitting.saved.step:
            self._program.course.follow(self._sitting)

    def _on_end(self) -> None:
        self._follow_the_course()
        if not self._sitting.saved.step:
            self._context.prefs.set(FOLLOWING, "")

    def _offer(self) -> Button | None:
        """To someone who has come by a code, and has never played."""
        saved, player = self._sitting.saved, self._context.player
        is_new = player.has_records and not player.finished and not player.prefs[FOLLOWING]
        if is_new and saved.source is Source.CODE and saved.round.is_blank and not saved.assisted:
            return Button(_("Teach Me"), lambda: self._program.course.teach_before(self._sitting))
        return None

    @property
    def _is_known(self) -> bool:
        return self._context.player.records.is_known(self._sitting.saved.codec.secret_of(self._sitting.round))

    def _cost_of_help(self) -> str:
        player, kind = self._context.player, self._sitting.round.kind
        if not is_on_the_ladder(kind, self._sitting.saved.source):
            return ""
        finish(player.read_history())
        ladder = self._game.records(player).ladder
        return tell_cost(ladder.solves, ladder.solves if self._is_known else ladder.after(kind, is_clean=False))

    def _greeting(self) -> str:
        saved, words = self._sitting.saved, words_for(self._sitting.round.kind, self._game.style.words)
        day = f"{day_and_month(saved.day)}." if saved.day else ""
        if self._offer():
            return lines(words.find(), _("New here? Learn as you play."))
        if saved.source in _REMARKS:
            return joined(words.find(), _REMARKS[saved.source]())
        if saved.step and (tip := self._program.course.tip_for(self._sitting)):
            return joined(words.find(), tip)
        if self._first_go and saved.challenge:
            return lines(_("You have played that one."), who_won(self._first_go, saved.challenge))
        if self._is_resumed:
            return joined(day, _("Here is your game, as you left it."))
        if self._is_known:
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

    def _foot(self, board: RoundBoard) -> Node:
        if not self._sitting.saved.challenge:
            return board.legend()
        if self._first_go:
            mine = _("Yours: {result}", result=tell_challenge(as_shared(self._first_go), self._game.style.words.shots))
            return Column([Text(mine, align="centre"), self._friend(THEIRS)], at=LEGEND.inflate(0, -4))
        return Group([Column([self._friend(_TO_BEAT)], at=_FRIEND), board.legend(_LEGEND_BELOW)])

    def _friend(self, line: Phrase) -> Node:
        told = tell_friend(
            self._context.newton.canvas, self._sitting.saved, self._game.style.words.shots, _FRIEND.width, line
        )
        return Text(told, align="centre", may_be_cut=True)

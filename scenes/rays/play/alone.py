"""A game of rays that one player plays for the records."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.newton.ui import Action, Button, Node, Nodes, Paragraph, Text, _
from game.player.sitting import Played, Sitting
from game.rules.moves import Fire, Guess
from game.rules.round import Round
from game.rules.score import judge, telling_port
from game.saves.games import Result, Source
from game.saves.ray_prefs import SECOND_CHANCE
from scenes.kit.app import Context
from scenes.kit.share.sending import Shareable, routes_for, send_button
from scenes.kit.text.figures import day_and_month

from ..game import Par, RayGame
from ..print.routes import share_puzzle
from ..words.outcomes import as_shared, tell_challenge, who_won
from .result import DetailsSlip, result_card, result_line, standing
from .round_board import LEGEND
from .scene import RoundScene

if TYPE_CHECKING:
    from ..course.guide import Guide


class PlayScene(RoundScene):
    def __init__(
        self,
        context: Context,
        game: RayGame,
        sitting: Sitting[Round],
        par_of: Callable[[Sitting[Round]], Par],
        next_puzzle: Action,
        guide: Callable[[], Guide],
    ) -> None:
        super().__init__(context, game, sitting)
        self._par_of, self._next_puzzle, self._guide = par_of, next_puzzle, guide
        self._is_resumed = bool(self.round.moves)
        self.can_set_a_record = sitting.saved.source not in (Source.FRIEND, Source.PRACTICE, Source.AGAIN)
        self._first_go: Result | None = None
        if sitting.saved.challenge and not self.round.is_over:
            self.work_on(context.player.first_go(self.round.puzzle.code), self._on_first_go)
        if sitting.saved.step:
            guide().follow(sitting)
        if self.round.is_over:
            par_of(sitting)  # in case the last run ended before it was known

    def _on_first_go(self, first_go: Result | None) -> None:
        self._first_go = first_go

    def _greeting(self) -> str:
        saved, player, find = self.sitting.saved, self.context.player, self.board.words.find()
        day = f"{day_and_month(saved.day)}. " if saved.day else ""
        if saved.source is Source.UNPROVEN:
            return " ".join([find, _("This deal could not be proved fair: another layout may fit too.")])
        if saved.source is Source.TWIN:
            return " ".join([find, _("This deal has a twin: no ray tells the two apart, and either wins.")])
        if saved.source is Source.AGAIN:
            return " ".join([find, _("You missed this one before. It is turned or mirrored.")])
        if saved.step and (tip := self._guide().tip_for(self.sitting)):
            return " ".join([find, tip])
        if self._first_go and saved.challenge:
            return "\n".join([_("You have played that one."), who_won(self._first_go, saved.challenge)])
        if self._is_resumed:
            return day + _("Here is your game, as you left it.")
        if saved.codec.secret_of(self.round) in player.records.secrets:
            return " ".join([find, _("You have played this puzzle before, so it sets no record.")])
        if saved.assisted:
            return " ".join([find, _("You have had help with this puzzle, so it sets no record.")])
        if player.has_one_waiting(saved.codec):
            return "\n".join([day + find, _("Your other game comes back afterwards.")])
        return "\n".join([day + find, self.board.words.how_to_begin()])

    def offer_to_put_back(self, give_up: Button) -> None:
        if self.sitting.saved.source is Source.FRIEND:
            question = "\n".join([self.give_up_question(), _("Or put it back in the Sandbox.")])
            self.ask(question, Button(_("Put Back"), self._return_to_sandbox, "b"), give_up)
        else:
            super().offer_to_put_back(give_up)

    def _return_to_sandbox(self) -> None:
        self.context.places.hand_over(self.round.puzzle)
        self.context.player.put_away(self.sitting)

    def _judge(self) -> None:
        if not self.context.prefs[SECOND_CHANCE] or judge(self.round).won:
            self.play(Guess())
            return
        self.sitting.note_assisted()
        self.assist_card.close()
        line = self.style.words.refuted()
        if not self.board.pick_out_a_misfit():
            if port := telling_port(self.round):
                self.take(Fire(port))
                self.board.pick_out_a_misfit()
                line = _("Not yet. Here is a ray that shows it, and you can play on.")
            else:
                line = self.board.words.miscounted()
        self.board.line = line

    def on_change(self, played: Played) -> None:
        super().on_change(played)
        if self.round.is_over:
            self._par_of(self.sitting)
            if self.sitting.saved.step:
                self._guide().follow(self.sitting)

    @property
    def _next_step(self) -> tuple[Button, str] | None:
        return self._guide().offer_after(self.sitting) if self.sitting.saved.step and self.round.is_over else None

    @property
    def key_to_move_on(self) -> str:
        return "" if self._next_step else super().key_to_move_on

    def _lesson_shower(self) -> Callable[[str], object] | None:
        return self.context.places.show_lesson

    def _par(self) -> Par:
        return self._par_of(self.sitting)

    def _show_details(self) -> None:
        game, judgement = self._game, judge(self.round)
        place = standing(game, self.context.player, self.sitting, judgement)
        DetailsSlip(self.newton, game.figures(self.sitting, judgement), place, self._routes).show()

    def shareable(self) -> Shareable:
        if self.round.is_over:
            line = partial(result_line, self._game, self.sitting.saved, self.context.player)
            return share_puzzle(self.context, self.round.puzzle, line)
        return share_puzzle(self.context, self.round.puzzle, can_be_spoiled=not self.sitting.saved.assisted)

    _shareable = shareable  # in a match, Find must not offer the code, though Review may

    def _routes(self) -> list[Button]:
        return routes_for(self.context, self.shareable(), keys_copy_result=True)

    def beside_board(self) -> Nodes:
        return [send_button(self.newton, self._routes, at=self.corner("left")), *super().beside_board()]

    def own_panel(self) -> Node:
        if not self.board.reveal:
            return self.playing_panel(self.board.line or self._greeting(), self._challenge())
        button, line = self._next_step or (Button(_("Details"), self._show_details, "s"), "")
        if not line and self.round.puzzle.grade:
            button = Button(_("Another"), self._next_puzzle, "s")
        return result_card(self.context, self._game, self.sitting, self.board.reveal.judgement, button, line)

    def _challenge(self) -> Node | None:
        challenge, shots = self.sitting.saved.challenge, self.style.words.shots
        if not challenge:
            return None
        if self._first_go:
            mine, theirs = (tell_challenge(each, shots) for each in (as_shared(self._first_go), challenge))
            lines = [_("Yours: {result}").format(result=mine), _("Theirs: {result}").format(result=theirs)]
            return Paragraph("\n".join(lines), align="centre", at=LEGEND.inflate(0, -4))
        line = _("To beat: {result}, with help") if challenge.assisted else _("To beat: {result}")
        return Text(line.format(result=tell_challenge(challenge, shots)), align="centre", at=LEGEND)

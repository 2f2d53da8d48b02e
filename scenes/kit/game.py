"""What all games in progress have in common: the clock, Undo, Give Up, notices, and what comes after."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, cast

from game.newton.drawing import BOARD, Point, effects
from game.newton.ui import (
    Button,
    Icon,
    LongText,
    Newton,
    Node,
    Nodes,
    Phrase,
    Scene,
    Screen,
    Scroll,
    Sound,
    _,
    close_box,
    label_of,
)
from game.player.sitting import HistoryMove, Played, Sitting
from game.rules.errors import IllegalMove
from game.saves.codec import R
from game.saves.names import time_of
from game.saves.prefs import SHOW_CLOCK
from game.store.records import ASIDE

from . import panel
from .app import Context
from .assist import AssistCard
from .bars import app_bar, big_button, headline, note, status_bar
from .dialogs import Alert, Question
from .text.figures import clock_time
from .text.refusals import Refusals, why_refused

if TYPE_CHECKING:
    from .home import Home
    from .pages import PagedScene

_ALERTS = panel.CARD.inflate(-16, 0).move(-8, 0)


class GameScene(Scene, ABC, Generic[R]):
    refusals: Refusals
    giving_up: object  # the move that gives up
    give_up_question = Phrase("Give up this game?")
    can_set_a_record = True

    def __init__(self, context: Context, sitting: Sitting[R], assist_card: AssistCard[Any]) -> None:
        super().__init__(context.newton)
        self.context, self.sitting, self.assist_card = context, sitting, assist_card
        self.holds = (time_of(sitting.saved.name) or ASIDE,)
        self._alerts: list[Alert] = []
        self._alerts_scroll = Scroll()
        self._question: Question | None = None

    @abstractmethod
    def title_and_board(self) -> tuple[Node, Nodes]: ...

    @abstractmethod
    def own_panel(self) -> Node:
        """Advice or the result, unless an alert or Assist has the panel."""

    @abstractmethod
    def chief_button(self) -> Button | None:
        """At the right of the status bar, during play."""

    @abstractmethod
    def make_review(self) -> PagedScene: ...

    @property
    def round(self) -> R:
        return self.sitting.round

    @property
    def shown_seconds(self) -> float | None:
        return self.sitting.seconds if self.context.prefs[SHOW_CLOCK] else None

    @property
    def is_panel_free(self) -> bool:
        return not (self._alerts or self.assist_card.assist)

    @property
    def has_room_for_redo(self) -> bool:
        """Whether the panel has room for Redo. If not, it stands in for Give Up."""
        return not self.assist_card.assist

    @property
    def redo_button(self) -> Button | None:
        return Button(_("Redo"), partial(self.take, HistoryMove.REDO)) if self.sitting.can_redo else None

    @property
    def has_been_played(self) -> bool:
        """If not, it can be put back with no loss."""
        return bool(self.round.moves)

    @property
    def key_to_move_on(self) -> str:
        return "return"

    def take(self, move: Any) -> bool:
        """The way in for a move from the board, Undo or Do It. A game may have an answer that is no move."""
        return self.play(move)

    def play(self, move: Any) -> bool:
        """False if the rules refuse it, and then the player is told why."""
        try:
            played = self.sitting.play(move)
        except IllegalMove as refusal:
            self.say(why_refused(refusal, self.refusals))
            return False
        self.on_change(played)
        return True

    def on_change(self, played: Played) -> None:
        if self.round.is_over:
            self._pass_alerts_on()
            self.assist_card.close()
            if self._question:  # the computer may have won behind it
                self.newton.navigator.replace(self._question, None)
        self.assist_card.refresh()

    def show_alert(self, alert: Alert) -> None:
        self._alerts.append(alert)

    def _pass_alerts_on(self) -> None:
        for alert in self._alerts:
            alert.is_due = True
        self._alerts.clear()

    def view(self) -> Screen:
        return Screen(
            *self.title_and_board(), self._alerts_card() or self.assist_card.view() or self.own_panel(), self.bar()
        )

    def _alerts_card(self) -> Node | None:
        text = LongText(" ".join(alert.text for alert in self._alerts), self._alerts_scroll, at=_ALERTS)
        return panel.Card("", side=[text, panel.at_the_foot(close_box(self._alerts.clear))]) if self._alerts else None

    def bar(self) -> Node:
        places = self.context.places
        if self.round.is_over:
            is_interrupting = self.context.player.has_one_waiting(self.sitting.saved.codec)
            left = Button(_("Other Game"), self.move_on) if is_interrupting else self.next_button()
            return app_bar(
                self, places, [replace(left, key=self.key_to_move_on)], [Button(_("Review"), self._review, "r")]
            )
        redo = None if self.has_room_for_redo else self.redo_button
        left = redo or Button(_("Give Up"), self._ask_to_give_up, "q")
        return app_bar(self, places, [left], [self.chief_button()], self.pause)

    def next_button(self) -> Button:
        return Button(_("New Game"), lambda: cast("Home", self.context.places.go_home()).new_game())

    def move_on(self) -> None:
        self.context.player.put_away(self.sitting)
        self.context.places.open_app(self.sitting.saved.codec.game)

    def pause(self) -> None:
        Paused(self.newton, self.shown_seconds).show()

    def ask(self, question: str, *answers: Button, raised_by: Icon | None = None) -> None:
        self._question = Question(self.newton, question, answers, raised_by)
        self._question.show()

    def _ask_to_give_up(self) -> None:
        give_up = Button(_("Give Up"), self._give_up, "q")
        if self.has_been_played:
            self.ask(self.give_up_question(), give_up)
        else:
            self.offer_to_put_back(give_up)

    def offer_to_put_back(self, give_up: Button) -> None:
        question = "\n".join([self.give_up_question(), _("Or put this game back, with no loss.")])
        self.ask(question, Button(_("Put Back"), self.move_on, "b"), give_up)

    def _give_up(self) -> None:
        self.newton.animate(effects.crumple(BOARD, self.newton.canvas.surface))
        self.newton.play(Sound.CRUMPLE)
        self.play(self.giving_up)

    def _review(self) -> None:
        (review := self.make_review()).show()
        review.on_close_box = self.context.places.go_home if self.sitting.saved.name else None  # a match goes on

    def _assist(self) -> None:
        self.sitting.note_assisted()
        self._alerts.clear()
        self.assist_card.on_icon(Icon.ASSIST)

    def on_icon(self, icon: Icon) -> bool:
        match icon:
            case Icon.UNDO | Icon.REDO:
                self.take(HistoryMove[icon.name])
            case Icon.ASSIST if self.round.is_over:
                self._review()
            case Icon.ASSIST if self.can_set_a_record and not self.sitting.saved.assisted:
                question = _("Assist gives hints, but then this game\nsets no record.")
                self.ask(question, Button(label_of(icon), self._assist), raised_by=icon)
            case Icon.ASSIST:
                self._assist()
            case _:
                return self.assist_card.on_icon(icon)
        return True

    def tick(self, is_in_view: bool) -> None:
        self.is_clock_running = self.sitting.keep_time(is_in_view)
        self._alerts[:] = [alert for alert in self._alerts if alert.text]

    def pulse(self) -> Hashable:
        return int(self.sitting.seconds), self.assist_card.pulse(), len(self._alerts)

    def on_closed(self) -> None:
        self.sitting.keep_time(is_in_view=False)
        self.assist_card.close()
        self._pass_alerts_on()


class Paused(Scene):
    def __init__(self, newton: Newton, seconds: float | None) -> None:
        """`seconds` is None if the player has hidden the game's clock."""
        super().__init__(newton)
        self._seconds = seconds

    def view(self) -> Screen:
        line = _("The clock stands still.")
        if self._seconds is not None:
            line = _("The clock stands still at {time}.").format(time=clock_time(self._seconds))
        go_on = big_button(Button(_("Go On"), self.close, "return"), y=162)
        return Screen(
            headline(_("Paused"), 104), [note(line, 134), go_on], bar=status_bar(self, [], [], self.close, self.close)
        )

    def on_tap(self, point: Point) -> None:
        self.close()

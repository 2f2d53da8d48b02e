"""The screen of a round in any game: its one way in for moves, its clock, Assist, notices, and its bar."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

from game.newton.drawing import BOARD, Point, effects
from game.newton.ui import (
    Action,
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
from game.player.sitting import HistoryMove, Sitting
from game.rules.errors import IllegalMove
from game.saves.prefs import SHOW_CLOCK

from . import panel
from .app import Context
from .assist import AssistCard
from .bars import app_bar, interlude, status_bar
from .dialogs import Alert, Question
from .share.sending import Shareable
from .text.figures import clock_time
from .text.refusals import Refusals, why_refused

_ALERTS = panel.CARD.inflate(-16, 0).move(-8, 0)


@dataclass(eq=False, repr=False)
class Way:
    """What sets one way to play apart. The defaults are an ordinary game's."""

    result: Callable[[], Node]  # the panel, once the round is over
    onward: Button  # leads on from there
    on_end: Action = lambda: None
    sets_records: bool = True  # so Assist asks first
    cost_of_help: Callable[[], str] = str  # if it is more than the record
    on_help: Action = lambda: None
    why_no_assist: Callable[[], str] = str  # "" while there is Assist
    shows_code: bool = True  # before the end
    has_clock: bool = True
    skip: Button | None = None  # in place of Give Up


W = TypeVar("W", bound=Way)


class GameScene(Scene, ABC, Generic[W]):
    """A game gives it a board, and builds its view with `screen`."""

    refusals: Refusals
    giving_up: object  # the move that gives up
    give_up_question = Phrase("Give up this game?")

    def __init__(self, context: Context, sitting: Sitting[Any], way: W, assist_card: AssistCard[Any]) -> None:
        super().__init__(context.newton)
        self.context, self.sitting, self.way, self.assist_card = context, sitting, way, assist_card
        self._alerts, self._alerts_scroll = list[Alert](), Scroll()

    @property
    @abstractmethod
    def round(self) -> Any:
        """The one on the board."""

    @abstractmethod
    def answers(self, move: Any, is_sure: bool) -> bool:
        """Deal with a move that is not to be made as it stands: show something, or ask first. False for any other."""

    @abstractmethod
    def follow(self, move: Any) -> None:
        """Show what a move has done."""

    @abstractmethod
    def code(self) -> Shareable: ...

    @abstractmethod
    def review(self) -> None: ...

    def take(self, move: Any, is_sure: bool = False) -> bool:
        """The one way in for every move: from the board, a button, a key or Do It. True if it is made."""
        if move == self.giving_up and not is_sure:
            self.confirm(self.give_up_question(), self._give_up_button, move)
        elif not self.answers(move, is_sure):
            try:
                self.sitting.play(move)
            except IllegalMove as refusal:
                self.say(why_refused(refusal, self.refusals))
            else:
                self._on_played(move)
                return True
        return False

    def confirm(self, question: str, button: Button, move: Any) -> None:
        """Ask first. The answer has the label and the key of the button that raised it."""
        Question(self.newton, question, Button(button.label, partial(self.take, move, True), button.key)).show()

    def _on_played(self, move: Any) -> None:
        if self.round.is_over:
            self._pass_alerts_on()
            self.assist_card.close()
            for question in [scene for scene in self.newton.navigator if isinstance(scene, Question)]:
                self.newton.navigator.replace(question, None)  # the computer may have won behind it
            self.way.on_end()
        if move == self.giving_up:
            self.newton.animate(effects.crumple(BOARD, self.newton.canvas.surface))
            self.newton.play(Sound.CRUMPLE)
        self.follow(move)
        self.assist_card.refresh()

    def on_icon(self, icon: Icon) -> bool:
        match icon:
            case Icon.UNDO | Icon.REDO:
                self.take(HistoryMove[icon.name])
            case Icon.ASSIST if self.round.is_over:
                self.review()
            case Icon.ASSIST if why_not := self.way.why_no_assist():
                self.say(why_not)
            case Icon.ASSIST if self.way.sets_records and not self.sitting.saved.assisted:
                question = self.way.cost_of_help() or _("Assist gives hints, but then this game\nsets no record.")
                Question(self.newton, question, Button(label_of(icon), self._assist, "a"), icon).show()
            case Icon.ASSIST:
                self._assist()
            case _:
                return self.assist_card.on_icon(icon)
        return True

    def note_help(self) -> None:
        self.way.on_help()
        self.sitting.note_assisted()

    def _assist(self) -> None:
        self.note_help()
        self._alerts.clear()
        self.assist_card.on_icon(Icon.ASSIST)

    def shareable(self) -> Shareable | None:
        return self.code() if self.way.shows_code or self.round.is_over else None

    def show_alert(self, alert: Alert) -> None:
        self._alerts.append(alert)

    def _pass_alerts_on(self) -> None:
        for alert in self._alerts:
            alert.is_due = True
        self._alerts.clear()

    @property
    def is_panel_free(self) -> bool:
        return not (self._alerts or self.assist_card.assist)

    @property
    def shown_seconds(self) -> float | None:
        return self.sitting.seconds if self.way.has_clock and self.context.prefs[SHOW_CLOCK] else None

    def pause(self) -> None:
        Paused(self.newton, self.shown_seconds).show()

    @property
    def redo_button(self) -> Button | None:
        return Button(_("Redo"), partial(self.take, HistoryMove.REDO)) if self.sitting.can_redo else None

    @property
    def _give_up_button(self) -> Button:
        return Button(_("Give Up"), partial(self.take, self.giving_up), "q")

    def screen(self, title: Node, body: Nodes, advice: Node, chief: Button | None, may_give_up: bool = True) -> Screen:
        """An alert or Assist takes the place of `advice`, and then any Redo stands in for Give Up."""
        places, card = self.context.places, self.assist_card.view()
        if self.round.is_over:
            bar = app_bar(self, places, [self.way.onward], [Button(_("Review"), self.review, "r")])
        else:
            way_out = (card and self.redo_button) or self.way.skip or (self._give_up_button if may_give_up else None)
            bar = app_bar(self, places, [way_out], [chief], self.pause)
        if self._alerts:
            text = LongText(" ".join(alert.text for alert in self._alerts), self._alerts_scroll, at=_ALERTS)
            card = panel.Card("", side=[text, panel.at_the_foot(close_box(self._alerts.clear))])
        return Screen(title, body, card or advice, bar)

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
            line = _("The clock stands still at {time}.", time=clock_time(self._seconds))
        body = interlude(_("Paused"), line, Button(_("Go On"), self.close, "return"))
        return Screen(None, body, bar=status_bar(self, on_clock=self.close))

    def on_tap(self, point: Point) -> None:
        self.close()

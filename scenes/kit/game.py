"""What all games in progress have in common: the clock, Undo, Give Up, notices, and what comes after."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from functools import partial
from typing import Any, Generic

from pygame import Rect

from game.newton.drawing import BOARD, PANEL, Canvas, Font, Point, effects
from game.newton.ui import Action, Button, Command, Control, Icon, Newton, Phrase, Scene, Sound, _, label_of, text_area
from game.player.sitting import Sitting
from game.rules.errors import IllegalMove
from game.saves.codec import R
from game.saves.prefs import SHOW_CLOCK

from . import panel
from .app import Context
from .assist import AssistCard
from .bars import app_bar, playing_bar, status_bar
from .dialogs import Alert, Question
from .text.figures import clock_time
from .text.refusals import Refusals, why_refused

_NOTICE = panel.CARD.inflate(-16, 0).move(-8, 0)


class GameScene(Scene, ABC, Generic[R]):
    refusals: Refusals
    giving_up: object  # the move that gives up
    give_up_question = Phrase("Give up this game?")
    next_label = Phrase("New Game")
    can_set_a_record = True

    def __init__(self, context: Context, sitting: Sitting[R], assist_card: AssistCard[Any]) -> None:
        super().__init__(context.newton)
        self.context, self.sitting, self.assist_card = context, sitting, assist_card
        self._alerts: list[Alert] = []
        self._notice: Control | None = None  # their words
        self._question: Question | None = None

    @abstractmethod
    def draw_board(self, canvas: Canvas) -> None:
        """The title line and the board."""

    @abstractmethod
    def draw_panel(self, canvas: Canvas) -> None:
        """Draw advice or the result, unless a notice or Assist has the panel."""

    @abstractmethod
    def chief_commands(self) -> list[Command]:
        """The buttons at the right of the status bar, during play."""

    @abstractmethod
    def make_review(self) -> Scene: ...

    @property
    def round(self) -> R:
        return self.sitting.round

    @property
    def shown_seconds(self) -> float | None:
        return self.sitting.seconds if self.context.prefs[SHOW_CLOCK] else None

    @property
    def is_panel_free(self) -> bool:
        return not (self._notice or self.assist_card.assist)

    @property
    def has_room_for_redo(self) -> bool:
        """Whether the panel has room for Redo. If not, it stands in for Give Up."""
        return not self.assist_card.assist

    @property
    def has_been_played(self) -> bool:
        """If not, it can be put back with no loss."""
        return bool(self.round.moves)

    def ways_to_start_afresh(self) -> list[Command]:
        """The commands that are offered beside Give Up."""
        return []

    @property
    def key_to_move_on(self) -> str:
        return "return"

    def play(self, move: Any) -> bool:
        return self._attempt(partial(self.sitting.play, move))

    def undo(self) -> bool:
        return self._attempt(self.sitting.undo)

    def redo(self) -> bool:
        return self._attempt(self.sitting.redo)

    def _attempt(self, change: Action) -> bool:
        try:
            change()
        except IllegalMove as refusal:
            self.say(why_refused(refusal, self.refusals))
            return False
        self.on_change()
        return True

    def on_change(self) -> None:
        if self.round.is_over:
            self._pass_alerts_on()
            self.assist_card.close()
            if self._question:  # the computer may have won behind it
                self.newton.navigator.replace(self._question, None)
        self.assist_card.refresh()

    def show_alert(self, alert: Alert) -> None:
        self._set_alerts([*self._alerts, alert])

    def _set_alerts(self, alerts: list[Alert]) -> None:
        if self._notice:
            self._notice.close()
        text = " ".join(alert.text for alert in alerts)
        self._alerts, self._notice = alerts, text_area(self.newton.canvas, text, _NOTICE) if text else None

    def _pass_alerts_on(self) -> None:
        for alert in self._alerts:
            alert.is_due = True
        self._set_alerts([])

    def draw(self, canvas: Canvas) -> None:
        self.draw_board(canvas)
        if self._notice:
            canvas.slip(PANEL)
        elif self.assist_card.assist:
            self.assist_card.draw(canvas)
        else:
            self.draw_panel(canvas)

    def controls(self) -> list[Control]:
        if self.round.is_over:
            is_interrupting = self.context.player.has_one_waiting(self.sitting.saved.codec)
            left = Command(_("Other Game") if is_interrupting else self.next_label(), self.move_on, self.key_to_move_on)
            bar = app_bar(self, self.context.places, [left], [Command(_("Review"), self._review, "r")])
        else:
            left = Command(_("Give Up"), self._ask_to_give_up, "q")
            if self.sitting.can_redo and not self.has_room_for_redo:
                left = Command(_("Redo"), self.redo)
            bar = playing_bar(self, self.context.places, [left], self.chief_commands(), self.pause)
        return [*self.panel_controls(), *bar]

    def panel_controls(self) -> list[Control]:
        if self._notice:
            return [self._notice, *panel.card_controls(self.newton.canvas, partial(self._set_alerts, []))]
        if self.has_room_for_redo and self.sitting.can_redo:
            return panel.redo_button(self.newton.canvas, self.redo)
        return self.assist_card.controls()

    def move_on(self) -> None:
        self.context.player.put_away(self.sitting)
        self.context.places.open_app(self.sitting.saved.codec.game)

    def pause(self) -> None:
        self.newton.navigator.cover(Paused(self.newton, self.shown_seconds))

    def ask(self, question: str, *answers: Command, raised_by: Icon | None = None) -> None:
        self._question = Question(self.newton, question, answers, raised_by)
        self.newton.navigator.cover(self._question)

    def _ask_to_give_up(self) -> None:
        give_up = Command(_("Give Up"), self._give_up, "q")
        if self.has_been_played:
            self.ask(self.give_up_question(), *self.ways_to_start_afresh(), give_up)
        else:
            self.offer_to_put_back(give_up)

    def offer_to_put_back(self, give_up: Command) -> None:
        question = "\n".join([self.give_up_question(), _("Or put this game back, with no loss.")])
        self.ask(question, Command(_("Put Back"), self.move_on, "b"), give_up)

    def _give_up(self) -> None:
        self.newton.animate(effects.crumple(BOARD, self.newton.canvas.surface))
        self.newton.play(Sound.CRUMPLE)
        self.play(self.giving_up)

    def _review(self) -> None:
        self.newton.navigator.cover(self.make_review())

    def _assist(self) -> None:
        self.sitting.note_assisted()
        self._set_alerts([])
        self.assist_card.on_icon(Icon.ASSIST)

    def on_icon(self, icon: Icon) -> bool:
        match icon:
            case Icon.UNDO:
                self.undo()
            case Icon.REDO:
                self.redo()
            case Icon.ASSIST if self.round.is_over:
                self._review()
            case Icon.ASSIST if self.can_set_a_record and not self.sitting.saved.assisted:
                question = _("Assist gives hints, but then this game\nsets no record.")
                self.ask(question, Command(label_of(icon), self._assist), raised_by=icon)
            case Icon.ASSIST:
                self._assist()
            case _:
                return self.assist_card.on_icon(icon)
        return True

    def tick(self, is_in_view: bool) -> None:
        self.sitting.keep_time(is_in_view)
        if not all(alert.text for alert in self._alerts):
            self._set_alerts([alert for alert in self._alerts if alert.text])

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

    def draw(self, canvas: Canvas) -> None:
        canvas.text(_("Paused"), Rect(0, 104, 240, 24), Font.HEADLINE, "centre")
        line = _("The clock stands still.")
        if self._seconds is not None:
            line = _("The clock stands still at {time}.").format(time=clock_time(self._seconds))
        canvas.text(line, Rect(0, 134, 240, 12), align="centre")

    def controls(self) -> list[Control]:
        go_on = Button(Rect(70, 162, 100, 30), _("Go On"), self.close, key="return")
        return [go_on, *status_bar(self, [], [], self.close, on_clock=self.close)]

    def on_tap(self, point: Point) -> None:
        self.close()

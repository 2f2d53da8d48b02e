"""What all games in progress have in common: the clock, Undo, Give Up, notices, and what comes after."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any, Generic

from pygame import Rect

from game.newton.drawing import effects
from game.newton.drawing.assets import Font
from game.newton.drawing.canvas import Canvas
from game.newton.drawing.regions import BOARD, Point
from game.newton.ui.bars import Command
from game.newton.ui.buttons import Button
from game.newton.ui.controls import Control
from game.newton.ui.pen_area import PenArea
from game.newton.ui.scene import Icon, Scene
from game.newton.ui.sound import Sound
from game.player.match import Match
from game.rules.errors import IllegalMove
from game.saves.codec import R
from game.saves.prefs import SHOW_CLOCK

from ..context import Context
from ..parts import panel
from ..parts.dialogs import Question
from ..parts.status_bar import status_bar
from ..words.dates import date_and_time
from ..words.figures import clock_time
from ..words.refusals import Refusals, why_refused
from .coach import Coach
from .kit import KitScene

_NOTICE = panel.CARD.inflate(-16, 0).move(-8, 0)


class MatchScene(KitScene, PenArea, Generic[R]):
    give_up_question = "Give up this game?"
    can_set_a_record = True
    refusals: Refusals

    def __init__(self, kit: Context, match: Match[R]) -> None:
        super().__init__(kit)
        self.match, self.area = match, self
        self.notice = ""
        self.coach: Coach | None = None

    # What each game supplies

    def draw_board(self, canvas: Canvas) -> None:
        """The title line and the board."""
        raise NotImplementedError

    def draw_advice(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def draw_result(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def chief_commands(self) -> list[Command]:
        """The buttons at the right of the status bar, during play."""
        raise NotImplementedError

    def giving_up(self) -> Any:
        """The move that gives up."""
        raise NotImplementedError

    def make_coach(self) -> Coach:
        raise NotImplementedError

    def make_review(self) -> Scene:
        raise NotImplementedError

    @property
    def next_label(self) -> str:
        return "New Game"

    def on_change(self) -> None:
        """The round has changed."""
        if self.match.round.is_over:
            self.notice = ""
            self.close_coach()
            if isinstance(self.newton.navigator.top, Question):  # the computer has won behind it
                self.newton.navigator.top.close()
        elif self.coach:
            self.coach.refresh()

    # What they share

    @property
    def round(self) -> R:
        return self.match.round

    @property
    def shows_result(self) -> bool:
        return self.round.is_over

    def play(self, move: Any) -> bool:
        try:
            self.match.play(move)
        except IllegalMove as refusal:
            self.say(why_refused(refusal, self.refusals))
            return False
        self.on_change()
        return True

    def undo(self) -> bool:
        try:
            self.match.undo()
        except IllegalMove as refusal:
            self.say(why_refused(refusal, self.refusals))
            return False
        self.on_change()
        return True

    def show_notice(self, text: str) -> bool:
        self.notice = f"{self.notice} {text}".strip()
        return True

    def draw(self, canvas: Canvas) -> None:
        self.draw_board(canvas)
        if self.notice:
            panel.draw_card(canvas, "", "\n".join(canvas.wrap(self.notice, _NOTICE.width)[:4]), _NOTICE)
        elif self.shows_result:
            self.draw_result(canvas)
        elif self.coach:
            self.coach.draw(canvas)
        else:
            self.draw_advice(canvas)

    def controls(self) -> list[Control]:
        left, right = Command("Give Up", self._ask_to_give_up, "q"), self.chief_commands()
        if self.round.is_over:
            label = "Other Game" if self.kit.player.has_one_waiting(self.match.saved.codec) else self.next_label
            left, right = Command(label, self.move_on, "return"), [Command("Review", self._review, "r")]
        bar = status_bar(
            self, [Command("Help", self.kit.places.show_help), left], right, self.kit.places.go_home, self.on_clock
        )
        return [*self.panel_controls(), *bar]

    def panel_controls(self) -> list[Control]:
        if self.notice:
            return panel.card_controls(self.newton.canvas, self._read_on)
        if self.coach:
            return panel.card_controls(self.newton.canvas, self.close_coach, self.coach.more_action())
        return []

    def _read_on(self) -> None:
        """Close the notice, or show its next four lines."""
        self.notice = " ".join(self.newton.canvas.wrap(self.notice, _NOTICE.width)[4:])

    def move_on(self) -> None:
        self.kit.player.put_away(self.match)
        self.kit.places.open_app(self.match.saved.codec.game)

    def ask(self, question: str, *answers: Command, raised_by: Icon | None = None) -> None:
        self.newton.navigator.cover(Question(self.newton, question, answers, raised_by))

    def _ask_to_give_up(self) -> None:
        give_up = Command("Give Up", self._give_up, "q")
        if self.round.moves:
            self.ask(self.give_up_question, give_up)
        else:
            question = f"{self.give_up_question}\nOr put this game back, with no loss."
            self.ask(question, Command("Put Back", self.move_on, "b"), give_up)

    def _give_up(self) -> None:
        self.newton.animate(effects.crumple(BOARD, self.newton.canvas.surface))
        self.newton.play(Sound.CRUMPLE)
        self.play(self.giving_up())

    def _review(self) -> None:
        self.newton.navigator.cover(self.make_review())

    def _open_coach(self) -> None:
        self.match.note_assisted()
        self.notice, self.coach = "", self.make_coach()
        self.coach.refresh()

    def close_coach(self) -> None:
        if self.coach:
            self.newton.jobs.cancel(self.coach)
            self.coach = None

    def on_icon(self, icon: Icon) -> bool:
        match icon:
            case Icon.UNDO:
                self.undo()
            case Icon.ASSIST if self.round.is_over:
                self._review()
            case Icon.ASSIST if self.can_set_a_record and not self.match.saved.assisted:
                self.ask(
                    "Assist gives hints, but then this game\nsets no record.",
                    Command("Assist", self._open_coach),
                    raised_by=icon,
                )
            case Icon.ASSIST if not self.coach:
                self._open_coach()
            case Icon.ASSIST if self.coach:
                (self.coach.more_action() or self.close_coach)()
            case Icon.UP | Icon.DOWN if self.coach:
                self.coach.go_to(self.coach.step + (1 if icon is Icon.DOWN else -1))
            case _:
                return False
        return True

    def on_clock(self) -> None:
        if self.round.is_over:
            self.say(date_and_time(self.newton.clock.now()))
        else:
            self.newton.navigator.cover(Paused(self.kit, self.match))

    def tick(self, is_in_view: bool) -> None:
        self.match.keep_time(is_in_view)

    def pulse(self) -> Hashable:
        is_busy = self.coach is not None and self.newton.jobs.is_busy(self.coach)
        return int(self.match.seconds), self.coach and self.coach.heading, is_busy and panel.busy_phase(self.newton)

    def on_closed(self) -> None:
        self.match.keep_time(is_in_view=False)
        self.close_coach()


class Paused(KitScene):
    """Hides the board, which stops its clock."""

    def __init__(self, kit: Context, match: Match[Any]) -> None:
        super().__init__(kit)
        self._match = match

    def draw(self, canvas: Canvas) -> None:
        canvas.text("Paused", Rect(0, 104, 240, 24), Font.HEADLINE, "centre")
        at = f" at {clock_time(self._match.seconds)}" if self.kit.player.prefs[SHOW_CLOCK] else ""
        canvas.text(f"The clock stands still{at}.", Rect(0, 134, 240, 12), align="centre")

    def controls(self) -> list[Control]:
        go_on = Button(Rect(70, 162, 100, 30), "Go On", self.close, key="return")
        return [go_on, *status_bar(self, [], [], self.close, self.close)]

    def on_tap(self, point: Point) -> None:
        self.close()

    def on_clock(self) -> None:
        self.close()

"""A game of rays in progress. It turns the pen into moves; play_view.py draws the board."""

from __future__ import annotations

from collections.abc import Hashable
from typing import TYPE_CHECKING

from pygame import Rect

from game.newton.drawing.canvas import Canvas
from game.newton.drawing.regions import PANEL, TITLE, Point
from game.newton.pen.press import Press
from game.newton.ui.bars import Command, draw_title
from game.newton.ui.language import Phrase
from game.newton.ui.pen_area import PenArea
from game.newton.ui.scene import Scene
from game.newton.ui.sound import Sound
from game.player.match import Match
from game.rules.grid import Cell, Port
from game.rules.moves import Fire, GiveUp, Guess, Mark, ToggleBall
from game.rules.rays import Clues, Outcome, marked_ports, unexplained
from game.rules.round import Round
from game.saves.games import Source
from game.saves.prefs import SHOW_CLOCK
from game.saves.ray_prefs import TICK_MARKERS

from ..board import marking
from ..board.geometry import Geometry
from ..board.view import BoardView
from ..match.coach import CoachCard
from ..match.scene import MatchScene
from ..parts import panel
from ..parts.sharing import Shareable
from ..words.figures import clock_time, counted
from ..words.refusals import RAY_REFUSALS
from .play_view import Reveal, draw_round

if TYPE_CHECKING:
    from .assist import Assist
    from .program import RayProgram

_FLASH_SECONDS = 0.35
_TIME = Rect(TITLE.right - 36, 0, 40, TITLE.bottom)
_LEGEND = Rect(0, PANEL.y + 29, PANEL.width, 30)


class PlayScene(MatchScene[Round], PenArea):
    giving_up = GiveUp()
    refusals = RAY_REFUSALS

    def __init__(self, program: RayProgram, match: Match[Round]) -> None:
        super().__init__(program.kit, match, CoachCard(program.kit.newton, self.make_coach))
        self.area = self
        self.line = ""  # of advice, in the panel; until there is one, the greeting
        self.program, self.style = program, program.style
        self.geometry = Geometry(self.round.setup.rows, self.round.setup.cols)
        self.view = BoardView(self.newton.canvas, self.geometry, self.style)
        self.title, self._is_resumed = self.style.title, bool(self.round.moves)
        self.give_up_question = Phrase(f"Give up, and see where the {self.style.ball}s are?")
        self.can_set_a_record = match.saved.source is not Source.FRIEND
        self.ending = Reveal(self.round) if self.round.is_over else None
        self._ended_at = self.newton.clock.seconds()
        self._flash: tuple[float, list[Port]] = (0, [])
        program.work_out_par(match)  # in case the last run ended before it was known

    def _greeting(self) -> str:
        saved, hidden = self.match.saved, counted(self.round.setup.balls, self.style.ball)
        day = f"{saved.day.day} {saved.day:%B}. " if saved.day else ""
        if saved.source is Source.UNPROVEN:
            return f"Find {hidden}. This deal could not be proved fair: another layout may fit too."
        if saved.source is Source.TWIN:
            return f"Find {hidden}. This deal has a twin: no ray tells the two apart, and either wins."
        if self._is_resumed:
            return f"{day}Here is your game, as you left it."
        if self.context.player.records.has_seen(self.round.puzzle.code):
            return f"Find {hidden}. You have played this puzzle before, so it sets no record."
        if self.context.player.has_one_waiting(saved.codec):
            return f"{day}Find {hidden}.\nYour other game comes back afterwards."
        return f"{day}Find {hidden}.\nTap an edge square to fire; hold it to test."

    def say(self, line: str) -> None:
        if not self.is_panel_free or self.ending:  # the panel is taken
            super().say(line)
        else:
            self.line = line

    # The pen

    def on_tap(self, point: Point) -> None:
        match self.geometry.place_at(point):
            case Port() as port if self.ending:
                self.ending.pin(port)
            case Port() as port:
                self._fire(port)
            case (row, col):
                self._toggle((row, col))
            case None if _TIME.collidepoint(point) and self.context.player.prefs[SHOW_CLOCK]:
                self.pause()

    def on_hold(self, point: Point) -> None:
        cell = self.geometry.square_under(point)
        if cell in self.round.balls and not self.ending:
            self.say(f"Tap a {self.style.ball} to lift it, or drag it.")
        elif self.geometry.is_cell(cell):
            self._mark(marking.next_note(self.round.marks, cell))
        elif self.geometry.place_at(point):
            self.line = "That hold was only a test.\nA quick tap fires a real ray."

    def on_stroke(self, press: Press) -> None:
        mark = marking.mark_of_stroke(self.geometry, self.round.marks, press)
        if mark and self._mark(mark):
            marking.poof(self.newton, self.geometry, mark)

    def on_key(self, key: str, cursor: Point | None) -> bool:
        if mark := marking.mark_of_key(self.geometry, key, cursor):
            self._mark(mark)
        return mark is not None

    def squares(self) -> list[Rect]:
        return self.geometry.squares()

    def square_at(self, point: Point) -> Rect | None:
        return self.geometry.target_at(point)

    def leaves_ink(self, press: Press) -> bool:
        return marking.leaves_ink(self.geometry, self.round.marks, press)

    # The moves

    def _fire(self, port: Port) -> None:
        is_repeat = port in marked_ports(self.round.clues) and not self.round.from_memory
        if is_repeat:
            outcome = self.outcome_at(port)
            self._flash = self.newton.clock.seconds() + _FLASH_SECONDS, [port, outcome.exit or port]
            self.line = (
                f"These two {self.style.marker}s are one ray's ends." if outcome.exit else self.style.tell(outcome)
            )
        elif self.play(Fire(port)):
            self.newton.play(self.style.sound(self.outcome_at(port)))
            self.line = self.style.tell(self.outcome_at(port))

    def outcome_at(self, port: Port) -> Outcome:
        """What a marker says, read from either end."""
        fired = marked_ports(self.round.clues)[port]
        return self.round.clues[port] if fired == port else Outcome(fired)

    def _toggle(self, cell: Cell) -> None:
        if self._mark(ToggleBall(cell)):
            self.newton.play(Sound.CLICK)

    def _mark(self, mark: Mark) -> bool:
        placed = len(self.round.balls)
        is_done = self.play(mark)
        if is_done and len(self.round.balls) != placed:
            self._count_balls()
        return is_done

    def _count_balls(self) -> None:
        left, style = self.round.setup.balls - len(self.round.balls), self.style
        if left:
            self.line = f"{counted(abs(left), style.ball)} {'to go' if left > 0 else 'more than are hidden'}."
        else:
            self.line = f"All {style.placed}. Hold an edge square to test them, or tap {style.guess}."

    def undo(self) -> bool:
        is_undone = super().undo()
        if is_undone:
            self.line = "Undone."
        return is_undone

    def chief_commands(self) -> list[Command]:
        return [Command(self.style.guess, self.guess, "g")]

    def guess(self) -> None:
        placed, hidden, style = len(self.round.balls), self.round.setup.balls, self.style
        if placed == hidden:
            self.play(Guess())
        else:
            question = f"You have {style.placed} {placed} of {counted(hidden, style.ball)}.\n{style.guess} anyway?"
            self.ask(question, Command(style.guess, lambda: self.play(Guess()), "g"))

    def on_change(self) -> None:
        super().on_change()
        if self.round.is_over:
            self.ending, self._ended_at = Reveal(self.round), self.newton.clock.seconds()
            if self.ending.judgement.won:
                self.newton.play(Sound.WIN)
            self.program.work_out_par(self.match)

    def make_coach(self) -> Assist:
        from .assist import Assist

        # It is handed what the player can see, and never the round.
        return Assist(self.newton, self.style, self.round.setup, lambda: (self.round.clues, self.round.marks))

    def make_review(self) -> Scene:
        from .review import ReviewScene

        return ReviewScene(self.program, self.match)

    def shareable(self) -> Shareable | None:
        return self.program.shareable(self.match)

    # The picture

    @property
    def _shown_clues(self) -> Clues:
        if self.round.from_memory and not (self.ending or self.coaching.coach):
            return {port: self.outcome_at(port) for port in self.round.fired[-1:]}
        return self.round.clues

    @property
    def _flashing(self) -> list[Port]:
        return self._flash[1] if self.newton.clock.seconds() < self._flash[0] else []

    @property
    def _since_ending(self) -> float:
        return self.newton.clock.seconds() - self._ended_at

    def pulse(self) -> Hashable:
        parade = self.ending and self.newton.navigator.top is self and self.ending.parade(self._since_ending)
        return super().pulse(), bool(self._flashing), parade

    def draw_board(self, canvas: Canvas) -> None:
        round_, style, prefs, clues = self.round, self.style, self.context.player.prefs, self._shown_clues
        count, word = (len(self.ending.judgement.found), "found") if self.ending else (len(round_.balls), style.placed)
        facts = [f"{count} of {round_.setup.balls} {word}", counted(round_.shots, style.shot, style.shots)]
        draw_title(canvas, self.title, *facts, *[clock_time(self.match.seconds)] * prefs[SHOW_CLOCK])
        markers = style.markers(clues, next(reversed(round_.fired), None))
        if self.ending:
            self.ending.draw(self.view, markers, self.press, self._since_ending)
            return
        draw_round(
            self.view, round_.marks, markers, self.press, self.coaching.coach.picture if self.coaching.coach else None
        )
        if prefs[TICK_MARKERS]:
            wrong = unexplained(style.rules, round_.placed, clues)
            self.view.ticks(port for port, fired in marked_ports(clues).items() if fired not in wrong)
        for port in set(self._flashing):
            self.view.invert(port)

    def draw_advice(self, canvas: Canvas) -> None:
        is_previewing = marking.previewed_port(self.geometry, self.press)
        panel.draw_line(
            canvas,
            f"A test: among the {self.style.ball}s you {self.style.placed},\na ray would go this way."
            if is_previewing
            else self.line or self._greeting(),
        )
        self.view.legend(_LEGEND if len(self.style.legend) > 1 else _LEGEND.inflate(0, -8))

    def draw_result(self, canvas: Canvas) -> None:
        assert self.ending
        self.program.draw_result(canvas, self.match, self.ending.judgement)

    def draw_panel(self, canvas: Canvas) -> None:
        (self.draw_result if self.ending else self.draw_advice)(canvas)

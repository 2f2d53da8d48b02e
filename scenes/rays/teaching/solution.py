"""The whole solution, step by step, from the markers that the player had."""

from collections.abc import Hashable
from functools import partial

from game.newton.drawing import Canvas
from game.newton.ui import Command, Newton, _, draw_title
from game.rules.round import Round
from game.solver.reasoning.steps import Squares
from game.solver.teacher import Teacher
from game.solver.work import Work

from ...board.geometry import Geometry
from ...board.picture import Hints, Picture, draw_picture
from ...board.styles import Style
from ...board.view import BoardView
from ...pages.paged import PagedScene
from ...parts import panel
from .easel import Easel, Frame
from .hinting import found_by_search
from .reasons import Reasons


class SolutionScene(PagedScene):
    def __init__(self, newton: Newton, style: Style, round_: Round) -> None:
        super().__init__(newton)
        setup, clues, self._hidden = round_.setup, round_.clues, round_.puzzle.setup.balls
        self._easel, self._markers = Easel(setup, clues), style.markers(clues)
        self.view = BoardView(newton.canvas, Geometry(setup.rows, setup.cols), style)
        self.frames: list[Frame] = []
        self._titles: dict[int, str] = {}  # of the pages on which a step begins
        newton.jobs.start(self, self._solve())

    def _add(self, title: str, frames: list[Frame]) -> None:
        self._titles[len(self.frames)] = f"{len(self._titles) + 1}. {title}"
        self.frames += frames

    def _solve(self) -> Work[None]:
        easel, known = self._easel, Squares()
        teacher = yield from Teacher.of(easel.setup, easel.clues)
        while len(known.balls) < self._hidden:
            hints = yield from teacher.way_to_a_ball(known)
            for hint in hints:
                reasons, known = Reasons(easel, hint), known.plus(hint.settled)
                nudge = reasons.nudge()
                self._add(
                    nudge.heading,
                    [nudge._replace(hints=nudge.hints._replace(marks=easel.marks(hint.known))), *reasons.frames()],
                )
                yield
            if not hints:
                if not (unplaced := teacher.certain.balls - known.balls):
                    break
                ball = Squares(frozenset({min(unplaced)}))
                self._add(_("Search"), [found_by_search(easel, ball, known)])
                known = known.plus(ball)
        heading, text = _("Solved."), easel.words.solved()
        if len(known.balls) < self._hidden:
            heading, text = _("The steps end here."), _("They settle no more from the rays that were fired.")
        self._add(_("The end"), [Frame(heading, text, Hints(marks=easel.marks(known)))])

    def page_titles(self) -> list[str]:
        return [self._titles.get(page, "    ...") for page in range(max(1, len(self.frames)))]

    def commands(self) -> list[Command]:
        following = next((page for page in self._titles if page > self.page), None)
        return [] if following is None else [Command(_("Next Step"), partial(self.turn_to, following), "s")]

    def pulse(self) -> Hashable:
        return len(self.frames)

    def draw(self, canvas: Canvas) -> None:
        frame = self.frames[self.page] if self.frames else Frame(_("Thinking..."))
        step = max(1, sum(page <= self.page for page in self._titles))
        draw_title(
            canvas, _("Solution"), _("step {step} of {steps}").format(step=step, steps=max(1, len(self._titles)))
        )
        draw_picture(self.view, Picture(self._easel.layout(()), self._markers).with_hints(frame.hints))
        panel.draw_card(canvas, frame.heading, frame.text)

"""Why?: the proof of one square, a picture a step."""

from collections.abc import Hashable, Sequence

from pygame import Rect

from game.newton.drawing import Canvas, Point
from game.newton.ui import Command, Newton, PenArea, _, draw_title
from game.rules.grid import Cell
from game.solver.proofs import Stage
from scenes.kit.pages import PagedScene

from ..board.geometry import Geometry
from ..board.overlay import Overlay
from ..board.view import BoardView
from .proof_slides import otherwise_slide, stage_slide
from .sentences import TECHNIQUES
from .slides import Illustrator, Proof, Slide, lines


class WhyScene(PagedScene):
    """A tap here only asks. It marks nothing."""

    def __init__(self, newton: Newton, art: Illustrator, proof: Proof, commands: Sequence[Command] = ()) -> None:
        super().__init__(newton)
        self._art, self._goal, self._commands = art, proof.goal, commands
        self.view = BoardView(newton.canvas, Geometry(art.setup.rows, art.setup.cols), art.style)
        self.area = _Asking(self)
        self.stages: list[Stage] = []
        self._asked: Cell | None = None
        newton.jobs.start(self, proof.work_out(), self._show)

    def _show(self, stages: list[Stage]) -> None:
        self.stages = stages

    @property
    def settled(self) -> frozenset[Cell]:
        return self.stages[self.page].settled.cells if self.stages else frozenset()

    def ask_about(self, cell: Cell | None) -> None:
        """A second tap, or one elsewhere, brings the step back."""
        self._asked = None if cell == self._asked else cell

    def on_tap(self, point: Point) -> None:
        self.ask_about(None)

    def on_turned(self) -> None:
        self.ask_about(None)

    def on_key(self, key: str, cursor: Point | None) -> bool:
        if key == "m":  # as on Assist's card
            self.turn_to(self.page + 1)
        return key == "m" or super().on_key(key, cursor)

    def page_titles(self) -> list[str]:
        names = [TECHNIQUES[stage.technique]() for stage in self.stages] or [_("Why?")]
        return [f"{number}. {name}" for number, name in enumerate(names, start=1)]

    def commands(self) -> list[Command]:
        others = [command._replace(action=self.closing(command.action)) for command in self._commands]
        return [Command(_("Back"), self.close, "w"), *others]

    @property
    def slide(self) -> Slide:
        art, goal = self._art, self._goal if len(self._goal.cells) == 1 else self._goal.among(())
        if self.newton.jobs.is_busy(self):
            return Slide(_("Thinking..."))
        if not self.stages:
            overlay = Overlay(rings=goal.balls, dots=goal.empty)
            return Slide(
                _("Only a search shows this."),
                _("Every layout that fits agrees, but Assist has no short proof."),
                overlay,
            )
        if self._asked:
            return otherwise_slide(art, self.stages[self.page], self._asked)
        heading, text, overlay = stage_slide(art, self.stages[self.page])[:3]
        tap = _("Tap a dot to see why.") if overlay.dots else _("Tap a ring to see why.")
        tap = " ".join([_("Hatched means empty."), tap]) if self.stages[self.page].known.empty else tap
        # The square in question stays in view, as the grey ball that it turns out not to be.
        overlay = overlay._replace(picked=(*overlay.picked, *goal.cells), tried=goal.empty - overlay.dots)
        return Slide(heading, lines(text, tap), overlay)

    def pulse(self) -> Hashable:
        return self.newton.jobs.is_busy(self)

    def draw(self, canvas: Canvas) -> None:
        place = _("{number} of {count}").format(number=self.page + 1, count=len(self.stages))
        title = self._art.words.why_ball() if self._goal.balls else _("Why is it empty?")
        draw_title(canvas, title, place if self.stages else "")
        self._art.draw(canvas, self.view, self.slide)


class _Asking(PenArea):
    """The squares that the step on show settles."""

    def __init__(self, scene: WhyScene) -> None:
        self._scene, self._geometry = scene, scene.view.geometry

    def squares(self) -> list[Rect]:
        return [self._geometry.rect(cell) for cell in sorted(self._scene.settled)]

    def on_tap(self, point: Point) -> None:
        self._scene.ask_about(self._geometry.square_under(point))

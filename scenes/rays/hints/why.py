"""Why?: the proof of one square, a picture a step."""

from dataclasses import replace

from game.newton.drawing import Point
from game.newton.ui import Button, Newton, Pickable, Screen, TitleLine, _
from game.rules.grid import Cell, cells_of
from game.solver.assist.why import Stage
from scenes.kit.pages import PagedScene

from ..board.overlay import Overlay
from .proof_slides import otherwise_slide, stage_slide
from .sentences import TECHNIQUES
from .slides import Illustrator, Proof, Slide


class WhyScene(PagedScene):
    """A tap here only asks. It marks nothing."""

    def __init__(self, newton: Newton, art: Illustrator, proof: Proof, do_it: Button | None = None) -> None:
        super().__init__(newton)
        self._art, self._goal = art, proof.goal
        self._do_it = do_it and replace(do_it, action=self.closing(do_it.action))
        self.stages: list[Stage] = []
        self._asked: Cell | None = None
        self.work_on(proof.work_out(), self._show)

    def _show(self, stages: list[Stage]) -> None:
        self.stages = stages

    @property
    def settled(self) -> frozenset[Cell]:
        return self.stages[self.page].settled.cells if self.stages else frozenset()

    def ask_about(self, cell: Cell | None) -> None:
        """A second tap, or one elsewhere, brings the step back."""
        self._asked = cell if cell in self.settled - {self._asked} else None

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

    @property
    def slide(self) -> Slide:
        art, goal = self._art, self._goal if len(self._goal.cells) == 1 else self._goal.among(())
        if self.newton.jobs.is_busy(self):
            return Slide(_("Thinking..."))
        if not self.stages:
            overlay = Overlay(rings=goal.balls, cleared=goal.empty)
            return Slide(
                _("Only a search shows this."),
                _("Every layout that fits agrees, but Assist has no short proof."),
                overlay,
            )
        if self._asked:
            return otherwise_slide(art, self.stages[self.page], self._asked)
        heading, text, overlay = stage_slide(art, self.stages[self.page])[:3]
        tap = _("Tap a frame to see why.") if overlay.cleared else _("Tap a ring to see why.")
        # A ball that is in question stays in view, as the supposed one that it turns out to be.
        overlay = overlay._replace(tried=goal.empty - overlay.cleared)
        return Slide(heading, f"{text} {tap}", overlay)

    def view(self) -> Screen:
        title = self._art.words.why_ball() if self._goal.balls else _("Why is it empty?")
        grid = self._art.geometry  # all its squares, so that the keys count them as they do in the game
        asking = Pickable((cell, grid.rect(cell)) for cell in cells_of(grid.rows, grid.cols))
        return Screen(
            TitleLine(title, [self.place] if self.stages else []),
            *self._art.view(self.slide, asking, self.ask_about),
            self.bar(self._do_it),
        )

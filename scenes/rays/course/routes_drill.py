"""The exercise on Routes: pin a ray, find each of its routes in pencil, and keep the one that stands."""

from functools import partial

from pygame import Rect

from game.newton.pen.press import Press
from game.newton.ui import Action, Button, Newton, Node, Nodes, SpriteButton, _, joined
from game.rules.errors import IllegalMove
from game.rules.grid import Cell
from game.rules.marks import Marks
from game.rules.moves import Mark

from ..board.overlay import Overlay
from ..board.picture import Picture
from ..hints.route_slides import route_slides
from ..hints.slides import Slide
from .drill import Drill
from .exercise import Exercise


class RoutesDrill(Drill):
    def __init__(self, newton: Newton, exercise: Exercise, on_solved: Action) -> None:
        super().__init__(newton, exercise, on_solved)
        self._question, *pages = route_slides(exercise.art, exercise.suggestions[0], exercise.known)
        self._pages = {page.overlay.tried | page.overlay.rings: page for page in pages}  # by each route's balls
        self._unfound, self._survivor = [*self._pages], pages[-1].overlay.rings
        self._trial: Marks | None = None  # once the pencil is up

    @property
    def marks(self) -> Marks:
        return self._trial or super().marks

    @property
    def _pencilled(self) -> frozenset[Cell]:
        return self.marks.layout.balls - self.exercise.known.balls

    @property
    def _is_pinned(self) -> bool:
        return any(end in self._pinned for end in self._question.overlay.picked)

    @property
    def slide(self) -> Slide:
        count, markers = len(self._pages), Overlay(self._question.overlay.picked)
        heading = _("Ways found: {found} of {count}", found=count - len(self._unfound), count=count)
        if not self._trial:
            task = (
                _("Tap the pencil, in the corner.") if self._is_pinned else _("Tap either end of this ray, to pin it.")
            )
            return Slide(task, self._question.text, markers)
        if self._pencilled == self._survivor:
            text = (
                _("Nothing rules this way out. Find the others, to be sure.")
                if self._unfound
                else _("Only this way is left, so keep it.")
            )
            return self._praise or self._reply or Slide(heading, text, markers)
        if page := self._pages.get(self._pencilled):
            return self._reply or Slide(
                heading,
                joined(page.text, _("Try another.")),
                page.overlay._replace(marks=None, rays=(), tried=frozenset()),
            )
        text = (
            _("Tap one or two squares, and drag your marks until the ray is solid.")
            if self._unfound
            else _("Now go back to the way that nothing ruled out.")
        )
        return self._reply or Slide(heading, text, markers)

    def _hint(self) -> None:
        squares = (*[*self._unfound, self._survivor][0],)
        self._reply = Slide(_("Try the outlined squares."), overlay=Overlay(squares))

    def _on_mark(self, mark: Mark) -> bool:
        if self._praise or not self._trial:
            self._newton.show_banner(self.slide.heading)
            return False
        try:
            marks = self._trial.after(mark)
        except IllegalMove:
            return False
        if is_made := self.exercise.known.balls <= marks.layout.balls:
            self._trial, self._reply = marks, None
            self._unfound = [route for route in self._unfound if route != self._pencilled]
        return is_made

    def _button(self) -> Button | None:
        if self._pencilled == self._survivor and not (self._unfound or self._praise):
            praise = Slide(_("Right."), _("In a game, do this wherever you are stuck."))
            return Button(_("Keep"), partial(self._solve, praise), "k")
        return self._trial and super()._button()

    def _picture(self) -> Picture:
        pencilled = frozenset() if self._praise else self._pencilled
        return super()._picture()._replace(pencilled=pencilled, pinned=self._pinned, is_final=False)

    def view(self, press: Press | None) -> tuple[Nodes, Node]:
        take_up, state = partial(setattr, self, "_trial", self.marks), _("on") if self._trial else ""
        pencil = SpriteButton(_("Pencil"), take_up, "t", sprite="parts/pencil", state=state, at=Rect(216, 230, 24, 24))
        body, card = super().view(press)
        return [pencil if (self._trial or self._is_pinned) and not self._praise else None, *body], card

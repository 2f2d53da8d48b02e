"""The ways into the course, and between its list and its first game."""

from functools import partial

from game.newton.ui import Newton
from game.saves.prefs import Prefs
from game.saves.ray_prefs import LEARNED, OFFER_TUTORIAL

from ..tutorial import Tutorial
from .contents import Course


class Entrance:
    def __init__(self, newton: Newton, prefs: Prefs) -> None:
        self._newton, self._prefs = newton, prefs
        self._tutorial: Tutorial | None = None  # the latest, to go on from

    @property
    def _is_in_the_tutorial(self) -> bool:
        return any(scene is self._tutorial for scene in self._newton.navigator)

    def teach(self) -> None:
        """A newcomer goes straight into the first game."""
        is_new = self._prefs[OFFER_TUTORIAL] and not self._prefs[LEARNED]
        if is_new or self._is_in_the_tutorial:
            self._show_tutorial()
        else:
            self._show_course()

    def list_lessons(self) -> None:
        """But not before a newcomer has met the first game, nor over it."""
        if self._tutorial and not self._is_in_the_tutorial:
            self._show_course()
        else:
            self.teach()

    def _show_course(self) -> None:
        self._newton.navigator.visit(Course, partial(Course, self._newton, self._prefs, self._show_tutorial))

    def _show_tutorial(self) -> None:
        self._newton.navigator.visit(Tutorial, self._new_tutorial)

    def _new_tutorial(self) -> Tutorial:
        earlier, self._tutorial = self._tutorial, Tutorial(self._newton, self._prefs, self._show_course)
        if earlier and not earlier.round.is_over:
            self._tutorial.go_on_from(earlier)
        return self._tutorial

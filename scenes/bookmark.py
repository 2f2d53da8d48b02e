"""Where one window is, so that it can go back there once it has read another's saves."""

from __future__ import annotations

from typing import NamedTuple

from game.player.household import Household
from game.saves.prefs import APP, FULLSCREEN

from .app import App
from .context import Context


class Bookmark(NamedTuple):
    member: str
    app: App
    round: str  # the name of the one in hand, if it is under way
    top_note: int | None  # while the Notepad is open
    is_fullscreen: bool
    scenes: list[type]

    @classmethod
    def of(cls, context: Context, app: App, shows_notes: bool) -> Bookmark:
        match = app.codec and context.player.current(app.codec)
        return cls(
            context.household.current.id,
            app,
            match.saved.name if match and not match.saved.ending else "",
            context.player.notebook.top if shows_notes else None,
            context.prefs[FULLSCREEN],
            [*map(type, context.newton.navigator)],
        )

    def go_back(self, household: Household) -> None:
        household.prefs.set(FULLSCREEN, self.is_fullscreen)
        if not (member := household.member(self.member)):
            return
        if member != household.current:
            household.switch_to(member)
        player, codec = household.player, self.app.codec
        player.prefs.set(APP, self.app.id)
        if codec and (match := player.current(codec)) and match.saved.name != self.round:
            player.go_back_to(codec, lambda saved: saved.name == self.round)
        if self.top_note is not None:
            player.notebook.top = self.top_note

"""Where one window is, so that it can go back there once it has read another's saves."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, NamedTuple

from game.newton.ui import Scene
from game.player.household import Household
from game.player.sitting import Sitting
from game.saves.prefs import APP, FULLSCREEN

from .kit.app import App, Context


class Bookmark(NamedTuple):
    member: str
    app: App
    sitting: Sitting[Any] | None
    top_note: int | None  # while the Notepad is open
    is_fullscreen: bool
    drafts: list[object]
    shown: list[object]  # all else that a screen may have taken in as it opened

    @classmethod
    def of(cls, context: Context, app: App, shows_notes: bool) -> Bookmark:
        household, player = context.household, context.player
        notes = [len(player.notebook), player.notebook.binned] if shows_notes else []
        return cls(
            household.current.id,
            app,
            player.current(app.codec) if app.codec else None,
            player.notebook.top if shows_notes else None,
            context.prefs[FULLSCREEN],
            [context.prefs[pref] for pref in app.drafts if context.prefs[pref] != pref.default],
            [*household.members, *household.removed, context.languages.chosen, *notes],
        )

    @property
    def place(self) -> tuple[str, App, str | None]:
        return self.member, self.app, self.sitting.saved.name if self.sitting else None

    def still_holds(self, now: Bookmark, scenes: Iterable[Scene]) -> bool:
        """Whether the scenes can stay. A bare home gives way to a round that was begun elsewhere."""
        is_busy = bool(self.drafts) or len([*scenes]) > 1
        return self == (now._replace(sitting=None) if is_busy and not self.sitting else now)

    def go_back(self, household: Household) -> None:
        household.prefs.set(FULLSCREEN, self.is_fullscreen)
        if not (member := household.member(self.member)):
            return
        if member != household.current:
            household.switch_to(member)
        player, mine = household.player, self.sitting
        player.prefs.set(APP, self.app.id)
        if mine and (sitting := player.current(mine.saved.codec)) and sitting.saved.name != mine.saved.name:
            player.go_back_to(mine.saved.codec, lambda saved: saved.name == mine.saved.name)
        if self.top_note is not None:
            player.notebook.top = min(self.top_note, len(player.notebook))

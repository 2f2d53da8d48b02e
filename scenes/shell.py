"""What happens outside any one app: starting up, the strip's icons, notices and errors."""

from __future__ import annotations

import sys
import traceback
from collections.abc import Generator

from game import __version__
from game.newton.ui.scene import Icon, Scene
from game.newton.ui.slips import Notice, Slip
from game.rules.puzzle import Puzzle
from game.saves.games import Source

from .kit import Kit
from .words.troubles import tell_troubles

_NOTHING_TO_DO = {
    Icon.UP: "There are no pages to turn here.",
    Icon.DOWN: "There are no pages to turn here.",
    Icon.OVERVIEW: "There are no pages to list here.",
    Icon.UNDO: "There is nothing to undo here.",
    Icon.ASSIST: "Assist coaches you during a game.",
}


class Shell:
    def __init__(self, kit: Kit) -> None:
        self._kit, self._newton = kit, kit.newton
        self._accessory: tuple[Icon, Scene] | None = None
        self._last_error = ""
        kit.newton.icon_fallback = self._on_icon
        kit.newton.on_fullscreen_key = kit.toggle_fullscreen
        kit.newton.on_help_key = kit.show_help
        kit.newton.on_turn = self._pass_on_notices

    def start(self, app_id: str | None = None, puzzle: Puzzle | None = None, sheets: bool = False) -> None:
        kit = self._kit
        self._newton.jobs.start(kit.player, kit.player.read_history())
        try:
            if puzzle:
                kit.open_puzzle(puzzle, Source.CODE)
            else:
                kit.open(app_id or kit.app.id)
            if sheets:
                kit.show_help()
        finally:  # the newest job runs first
            self._newton.jobs.start(kit.files, self._claim_folder())

    def _claim_folder(self) -> Generator[None, None, None]:
        self._kit.files.claim()
        yield

    def _pass_on_notices(self) -> None:
        if (
            self._kit.player.has_records
            and not self._newton.is_pen_down
            and (troubles := self._kit.files.take_troubles())
        ):
            self._newton.stack.top.notify(tell_troubles(troubles))
            self._newton.redraw()

    def _on_icon(self, icon: Icon) -> None:
        stack = self._newton.stack
        if icon in _NOTHING_TO_DO:
            stack.top.say(_NOTHING_TO_DO[icon])
            return
        # One accessory at a time, and a second tap on its icon puts it away.
        if self._accessory and self._accessory[1] in stack:
            self._accessory[1].close()
            if self._accessory[0] is icon:
                return
        while isinstance(stack.top, Slip):
            stack.pop()
        self._accessory = icon, self._accessory_for(icon)
        stack.push(self._accessory[1])

    def _accessory_for(self, icon: Icon) -> Scene:
        from .accessories import dates, extras, find, names

        kinds = {Icon.NAMES: names.Names, Icon.DATES: dates.Dates, Icon.EXTRAS: extras.Extras, Icon.FIND: find.Find}
        scene: Scene = kinds[icon](self._kit)
        return scene

    def on_error(self, error: Exception) -> None:
        """Log it, and step back to Extras, which can't share the fault. The round is saved already."""
        from .accessories.desk import Desk
        from .accessories.extras import Extras

        report = "".join(traceback.format_exception(error))
        if report == self._last_error and any(isinstance(scene, Notice) for scene in self._newton.stack):
            raise error  # even the slip can't be shown
        self._last_error = report
        log = self._kit.files.log_error(f"{self._newton.clock.now():%Y-%m-%d %H:%M:%S}, {__version__}\n{report}\n")
        if not log and sys.stderr:
            print(report, file=sys.stderr)
        where = f"The details are in:\n{_shortened(str(log))}" if log else "The details could not be logged."
        notice = Notice(self._newton, f"Sorry, something went wrong. Your game is kept. {where}")
        self._newton.stack.reset(Desk(self._kit), Extras(self._kit), notice)


def _shortened(path: str) -> str:
    return path if len(path) < 400 else f"...{path[-400:]}"

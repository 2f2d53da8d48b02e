"""What the player is told when the saves can't be read or written, or the program fails."""

import sys

from game import __version__
from game.newton.ui import Action, Newton, Scene, _, joined
from game.store.saves import Saves

from .kit.dialogs import Alert, Notice, show_alert


class Mishaps:
    def __init__(self, newton: Newton, saves: Saves) -> None:
        self._newton, self._saves = newton, saves
        self._last_error = ""
        self._cant_save = Alert("")

    def tell_troubles(self, is_history_read: bool) -> bool:
        """They wait until the history is read, so that one notice tells them all."""
        troubles = self._saves.troubles
        if is_due := is_history_read and bool(troubles):
            from .kit.text.troubles import tell_troubles

            show_alert(self._newton, Alert(tell_troubles(troubles)))
            troubles.clear()
        return self._warn_while_unsaved() or is_due

    def _warn_while_unsaved(self) -> bool:
        """The warning lasts as long as its cause, unless the player puts it away. True if it has just come up."""
        text = ""
        if self._saves.is_failing:
            from .kit.text.troubles import in_words

            text = _(
                "Can't save. {cause} You can play on, and the Newton keeps trying.", cause=in_words(self._saves.failure)
            )
        if text != self._cant_save.text:
            self._cant_save.text, self._cant_save = "", Alert(text)
        if is_due := bool(text) and self._cant_save.is_due:
            show_alert(self._newton, self._cant_save)
        return is_due

    def report(self, error: Exception) -> Notice:
        """Log it, and give the slip that says so."""
        import traceback

        newton, report = self._newton, "".join(traceback.format_exception(error))
        if report == self._last_error and any(isinstance(scene, Notice) for scene in newton.navigator):
            raise error  # even the slip can't be shown
        self._last_error = report
        log = self._saves.log(f"{newton.clock.now():%Y-%m-%d %H:%M:%S}, {__version__}\n{report}\n")
        if not log and sys.stderr:
            print(report, file=sys.stderr)
        kept = [] if self._saves.failure else [_("Your game is kept.")]
        where = _("The details are in:\n{log}", log=log) if log else _("The details could not be logged.")
        text = joined(_("Sorry, something went wrong."), *kept, where)
        return Notice(newton, text)


class Blank(Scene):
    """An empty screen to lie under Extras after an error. Once it is uncovered, the app opens again."""

    def __init__(self, newton: Newton, on_bare: Action) -> None:
        super().__init__(newton)
        self._on_bare = on_bare

    def tick(self, is_in_view: bool) -> None:
        if self.newton.navigator.top is self:
            self._on_bare()

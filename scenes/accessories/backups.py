"""Back Up and Restore."""

from collections.abc import Generator, Sequence
from functools import partial

from game.newton.drawing import Font, Point
from game.newton.ui import Action, Button, Newton, Nodes, Offer, Phrase, PickList, _, ngettext
from game.saves.backup import MOST_FILES, MOST_MIB, Backup, BackupFault, BadBackup, back_up, read_backup, read_replaced
from game.saves.prefs import WARNED_OF_CLEARING
from game.saves.restoring import replaced_folders, unpack_backup
from scenes.kit.app import Context
from scenes.kit.dialogs import Notice, Wait
from scenes.kit.share.handing import FileNotice
from scenes.kit.text.figures import short_date, short_date_and_time
from scenes.kit.text.languages import default_name

_FAULTS = {
    BackupFault.DAMAGED: Phrase("That zip is damaged or cut short."),
    BackupFault.FOREIGN: Phrase("That is not a Newton's backup."),
    BackupFault.SEVERAL: Phrase("That zip holds several backups. Zip one by itself."),
    BackupFault.ESCAPES: Phrase("That zip has a path that leaves the data folder."),
    BackupFault.TOO_LARGE: Phrase("A backup holds at most {mib} MiB, in {files:,} files. That is more."),
    BackupFault.TOO_NEW: Phrase("That backup was made by a newer version of the game."),
}
_REMOVED_TOO = Phrase("It holds {count} removed player too.", "It holds {count} removed players too.")
_NAMES_SHOWN = 12


def _cause_of(error: BadBackup | OSError) -> str:
    if isinstance(error, BadBackup):
        return _FAULTS[error.fault](mib=MOST_MIB, files=MOST_FILES)
    return f"{error.strerror or error}."


class Backups:
    def __init__(self, context: Context) -> None:
        self._newton, self._household, self._places = context.newton, context.household, context.places

    def _tell(self, text: str) -> None:
        self._newton.navigator.cover(Notice(self._newton, text))

    def _refuse(self, cause: str) -> None:
        self._tell(" ".join([cause, _("Nothing has changed.")]))

    def back_up(self) -> None:
        Wait(self._newton, _("Backing up...")).until(self._zip(), self._newton.navigator.cover)

    def _zip(self) -> Generator[None, None, Notice]:
        tray, now = self._newton.tray, self._newton.clock.now()
        self._household.save_now()
        try:
            data = yield from back_up(self._household.files, now)
            name = tray.put_out(f"newton-{now:%Y-%m-%d}.zip", data)
        except (BadBackup, OSError) as error:
            return Notice(self._newton, " ".join([_("The backup could not be made."), _cause_of(error)]))
        text = _("Everything is backed up as {name}, in {folder}").format(name=name, folder=tray.place)
        if not tray.place:  # a browser never says whether it has downloaded a file
            text = _("The browser was asked to download {name}. Make sure that it has.").format(name=name)
        if removed := len(self._household.removed):
            text += "\n" + _REMOVED_TOO(removed)
        return FileNotice(self._newton, text, name, data)

    def restore(self) -> None:
        """Ask for a zip. What an earlier restore set aside is offered too."""
        files, ask = self._household.files, partial(self._newton.tray.ask_for_backups, self._choose)
        earlier: list[tuple[str, Action]] = [
            (
                _("As it was on {date}").format(date=f"{short_date(when)}, {when:%H:%M}"),
                partial(self._read, read_replaced(files, folder, when)),
            )
            for folder, when in replaced_folders(files).items()
        ]
        self._pick([(_("From a zip..."), ask), *earlier])

    def _choose(self, offers: Sequence[Offer]) -> None:
        if offers:
            self._pick([(offer.name, partial(self.look_into, offer)) for offer in offers])
        else:
            folder = self._newton.tray.place
            self._tell(_("There is no backup in {folder}. Drop one on this window.").format(folder=folder))

    def _pick(self, choices: Sequence[tuple[str, Action]]) -> None:
        newton, (names, actions) = self._newton, zip(*choices, strict=True)
        if len(choices) == 1:
            actions[0]()
        else:
            rows = [newton.canvas.cut_to_fit(name, 180, Font.BOLD) for name in names]
            corner = (24, 280 - 19 * len(rows))  # above the button, so that a double tap picks nothing
            newton.navigator.cover(PickList(newton, corner, rows, -1, lambda row: actions[row]()))

    def look_into(self, offer: Offer) -> None:
        self._read(read_backup(offer.size, offer.open))

    def _read(self, reading: Generator[None, None, Backup]) -> None:
        def read() -> Generator[None, None, Backup | str]:
            try:
                return (yield from reading)
            except (BadBackup, OSError) as error:
                return _cause_of(error)

        Wait(self._newton, _("Reading the backup...")).until(read(), self._ask)

    def _ask(self, backup: Backup | str) -> None:
        if isinstance(backup, str):
            self._refuse(backup)
        else:
            self._newton.navigator.cover(RestoreSlip(self._newton, backup, partial(self._unpack, backup)))

    def _unpack(self, backup: Backup) -> None:
        def finish(is_unpacked: bool) -> None:
            if not (is_unpacked and self._places.take_up_backup()):
                self._refuse(_("The backup can't be written here: the storage may be full."))

        unpacking = unpack_backup(self._household.files, backup.files, self._newton.clock.now())
        Wait(self._newton, _("Restoring...")).until(unpacking, finish)


class RestoreSlip(Notice):
    """Shows what a backup holds, and asks."""

    def __init__(self, newton: Newton, backup: Backup, restore: Action) -> None:
        names = [name or default_name(number) for number, name in enumerate(backup.names, start=1)]
        lines = [
            _("A backup of {date}:").format(date=short_date_and_time(backup.made)),
            ", ".join(names[:_NAMES_SHOWN]) + ("..." if names[_NAMES_SHOWN:] else ""),
            ngettext("{count} finished game", "{count} finished games", backup.count("finished")),
            ngettext("{count} note", "{count} notes", backup.count("notes")),
            *([_REMOVED_TOO(backup.removed)] if backup.removed else []),
            "",
            _("It takes the place of all that is here now, which is set aside, not deleted."),
        ]
        super().__init__(newton, "\n".join(lines), _("Restore"))
        self._restore = restore

    def buttons(self) -> Nodes:
        return [Button(_("Cancel"), self.close, "return"), Button(_("Restore"), self.closing(self._restore))]


class NoPromiseSlip(Notice):
    """Says that a browser may clear the saves, and offers what would keep them."""

    def __init__(self, context: Context, is_on_the_home_screen: bool) -> None:
        lines = [_("This browser won't promise to keep your games. It may clear them when you have been away a while.")]
        if not is_on_the_home_screen:
            lines.append(_("They are safer on the home screen."))
        super().__init__(context.newton, "\n".join([*lines, _("Back Up gives you a copy to keep.")]))
        self._context, self._is_on_the_home_screen = context, is_on_the_home_screen

    def buttons(self) -> Nodes:
        back_up = Button(_("Back Up"), self.closing(Backups(self._context).back_up), "return")
        return [*([] if self._is_on_the_home_screen else [Button(_("Home Screen"), self._tell_how)]), back_up]

    def _tell_how(self) -> None:
        how = _(
            "In the browser's menu, or under Share, choose Add to Home Screen. "
            "If the Newton starts empty there, bring your games over with Back Up and Restore, in Prefs."
        )
        self.newton.navigator.cover(Notice(self.newton, how, _("Home Screen")))

    def close(self) -> None:
        self._context.prefs.set(WARNED_OF_CLEARING, True)
        super().close()

    def on_tap(self, point: Point) -> None:
        """It is said only once, so a stray tap must not put it away."""

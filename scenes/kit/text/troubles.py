"""What has gone wrong with the saves."""

from collections.abc import Sequence

from game.newton.ui import Phrase, _, ngettext
from game.saves.backup import MOST_FILES, MOST_MIB, Damaged, Foreign, Several, TooLarge
from game.saves.document import Garbled, TooNew
from game.store.records import Damage, LeftOut, StorageFull, StorageLost, StorageRefused, StorageTooNew

from .figures import whole_date

_CAUSES: dict[type, Phrase] = {
    Garbled: Phrase("It is cut short or garbled."),
    TooNew: Phrase("It is from a newer version of the game."),
    Damaged: Phrase("That zip is damaged or cut short."),
    Foreign: Phrase("That is not a Newton's backup."),
    Several: Phrase("That zip holds several backups. Zip one by itself."),
    TooLarge: Phrase("A backup holds at most {mib} MiB, in {files:,} files. That is more."),
    StorageFull: Phrase("The storage is full."),
    StorageLost: Phrase("The browser's storage does not answer."),
    StorageRefused: Phrase("The browser refuses to keep anything."),
    StorageTooNew: Phrase("The saves belong to a newer version of the game."),
}


def in_words(cause: object) -> str:
    """Any cause but the usual ones is in the system's words, or names a field of the record."""
    if usual := _CAUSES.get(type(cause)):
        return usual(mib=MOST_MIB, files=MOST_FILES)
    return f"{getattr(cause, 'strerror', '') or cause}".removesuffix(".") + "."


def tell_troubles(troubles: Sequence[Damage | LeftOut]) -> str:
    lines, left_out = [], [each for each in troubles if isinstance(each, LeftOut)]
    for (spare,) in [each for each in troubles if isinstance(each, Damage)][-1:]:  # the spare may be damaged too
        goes_on = spare and _("The Newton goes on from its spare copy of {date}.", date=whole_date(spare))
        lines += [
            _("The saves are damaged, and set aside in the folder 'damaged'."),
            goes_on or _("There is no spare copy."),
        ]
    for path, cause in left_out[:1]:
        line = ngettext(
            "{count} save can't be read, and is left out.",
            "{count} saves can't be read, and are left out.",
            len(left_out),
        )
        lines += [line, f"{path.rpartition('/')[2][:40]}: {in_words(cause)}"]
    return " ".join(lines)

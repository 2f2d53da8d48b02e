"""What has gone wrong in the data folder."""

from collections import defaultdict
from collections.abc import Sequence

from game.newton.ui import Phrase, _
from game.saves.document import Garbled
from game.saves.files import Mishap, Trouble
from game.saves.store import StorageFull, StorageLost, StorageRefused

_FOLDER = {
    Mishap.HALF_MOVED: Phrase("Some of a removed player's files are yet to be set aside. The next start tries again."),
    Mishap.HALF_RESTORED: Phrase("Some of the backup is yet to be put in place. The next start tries again."),
    Mishap.UNLISTABLE: Phrase("Can't read the folder {name}: {cause}.", "Can't read {count} folders."),
}
_NAMED_FILE = {
    Mishap.UNREADABLE: Phrase("The file {name} can't be read: {cause}."),
    Mishap.TOO_NEW: Phrase("The file {name} is from a newer version, and left untouched."),
    Mishap.SET_ASIDE: Phrase("The file {name} is damaged, and set aside in the folder 'damaged'. {cause}"),
    Mishap.LEFT_DAMAGED: Phrase("The file {name} is damaged, and left as it is. {cause}"),
}
_GAMES = {
    Mishap.UNREADABLE: Phrase("A saved game can't be read: {cause}.", "{count} saves can't be read."),
    Mishap.TOO_NEW: Phrase(
        "A saved game is from a newer version, and left untouched.",
        "{count} saves are from a newer version, and left untouched.",
    ),
    Mishap.SET_ASIDE: Phrase(
        "A saved game is damaged, and set aside in the folder 'damaged'. {cause}",
        "{count} damaged saves are set aside in the folder 'damaged'.",
    ),
    Mishap.LEFT_DAMAGED: Phrase(
        "A saved game is damaged, and left as it is. {cause}", "{count} damaged saves are left as they are."
    ),
}
_NOTES = {
    Mishap.UNREADABLE: Phrase("A note can't be read: {cause}.", "{count} notes can't be read."),
    Mishap.TOO_NEW: Phrase(
        "A note is from a newer version, and left untouched.",
        "{count} notes are from a newer version, and left untouched.",
    ),
    Mishap.SET_ASIDE: Phrase(
        "A damaged note is set aside in the folder 'damaged'.",
        "{count} damaged notes are set aside in the folder 'damaged'.",
    ),
    Mishap.LEFT_DAMAGED: Phrase("A damaged note is left as it is.", "{count} damaged notes are left as they are."),
}

_CAUSES: dict[type, Phrase] = {
    Garbled: Phrase("It is cut short or garbled."),
    StorageFull: Phrase("the browser's storage is full"),
    StorageLost: Phrase("the browser's storage does not answer"),
    StorageRefused: Phrase("the browser refuses to keep anything"),
}
_BY_FOLDER = {"playing": _GAMES, "notes": _NOTES, "": _NAMED_FILE}


def _in_words(cause: Exception | None) -> str:
    """Any cause but the usual ones is in the system's words, or names a field of the file."""
    if usual := _CAUSES.get(type(cause)):
        return usual()
    return getattr(cause, "strerror", "") or str(cause)


def cant_save(cause: Exception) -> str:
    return _("Can't save: {cause}. You can play on, and the Newton keeps trying.").format(cause=_in_words(cause))


def tell_troubles(troubles: Sequence[Trouble]) -> str:
    """A sentence for each kind."""
    alike: defaultdict[tuple[Mishap, str], list[Trouble]] = defaultdict(list)
    for trouble in troubles:
        parts = {*trouble.path.parts} if trouble.mishap not in _FOLDER else set()
        folder = "playing" if parts & {"playing", "finished"} else "notes" if "notes" in parts else ""
        alike[trouble.mishap, folder].append(trouble)
    return " ".join(
        (_FOLDER | _BY_FOLDER[folder])[mishap](
            len(kind), name=", ".join(each.path.name for each in kind), cause=_in_words(kind[0].cause)
        )
        for (mishap, folder), kind in alike.items()
    )

"""What has gone wrong in the data folder."""

from collections import defaultdict
from collections.abc import Sequence

from game.newton.ui import Phrase
from game.saves.files import Mishap, Trouble

_FOLDER = {
    Mishap.IN_USE: Phrase("This Newton is on in another window. You can play here, but nothing is saved."),
    Mishap.UNWRITABLE: Phrase("Can't save in the data folder: {cause}. You can play on, unsaved."),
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


_GARBLED = Phrase("It is cut short or garbled.")


def _cause_of(trouble: Trouble) -> str:
    """Any but the usual one is in the system's words, or names a field of the file."""
    return _GARBLED() if trouble.cause == _GARBLED.one else trouble.cause


def tell_troubles(troubles: Sequence[Trouble]) -> str:
    """A sentence for each kind."""
    alike: defaultdict[Phrase, list[Trouble]] = defaultdict(list)
    for trouble in troubles:
        parts = trouble.path.parts
        phrases = _FOLDER | (
            _GAMES if {"playing", "finished"} & {*parts} else _NOTES if "notes" in parts else _NAMED_FILE
        )
        alike[phrases[trouble.mishap]].append(trouble)
    return " ".join(
        phrase(len(kind), name=", ".join(each.path.name for each in kind), cause=_cause_of(kind[0]))
        for phrase, kind in alike.items()
    )

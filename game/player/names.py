"""What a player may be called."""

from enum import Enum
from unicodedata import category, normalize

LONGEST_NAME, MOST_PLAYERS = 16, 40


class NameFault(Enum):
    EMPTY = "the name is empty"
    TOO_LONG = f"a name has at most {LONGEST_NAME} characters"
    UNPRINTABLE = "the name has a character that is not text"
    TAKEN = "another player has that name"
    TOO_MANY = f"a Newton has room for {MOST_PLAYERS} players"


class BadName(ValueError):
    def __init__(self, fault: NameFault) -> None:
        super().__init__(fault.value)
        self.fault = fault


def tidy_name(text: str) -> str:
    """A name without invisible marks or spare spaces. Raises BadName."""
    name = " ".join("".join(letter for letter in normalize("NFC", text) if category(letter) != "Cf").split())
    if all(category(letter) in ("Mn", "Zs") for letter in name):  # marks alone have no width
        raise BadName(NameFault.EMPTY)
    if len(name) > LONGEST_NAME:
        raise BadName(NameFault.TOO_LONG)
    if any(category(letter) in ("Cc", "Cs") for letter in name):
        raise BadName(NameFault.UNPRINTABLE)
    return name


def is_same_name(one: str, other: str) -> bool:
    return normalize("NFKC", one).casefold() == normalize("NFKC", other).casefold()

"""Every word that the player reads passes through here, as a whole message with named blanks."""

from gettext import NullTranslations
from typing import NamedTuple

_catalogue = NullTranslations()


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(one: str, many: str, count: int, **blanks: object) -> str:
    """The form that suits `count`, with its blanks filled in."""
    return _catalogue.ngettext(one, many, count).format(count=f"{count:,}", **blanks)


class Phrase(NamedTuple):
    """A message kept in a table. It is translated each time that it is called."""

    one: str
    many: str = ""  # if it depends on a count

    def __call__(self, count: int = 1, **blanks: object) -> str:
        return ngettext(self.one, self.many, count, **blanks) if self.many else _(self.one).format(**blanks)

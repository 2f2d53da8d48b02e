"""Every word that the player reads passes through here, as a whole message with named blanks."""

import re
from collections.abc import Callable
from functools import partial
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from string import Formatter
from typing import Any, NamedTuple

ENGLISH = "en"  # which the source is written in

_catalogue = NullTranslations()


def known_languages(folder: Path) -> list[str]:
    return [ENGLISH, *sorted(path.stem for path in folder.glob("*.mo"))]


def language_of(locale: str) -> str:
    """A locale's language, such as `de` from `de_AT.UTF-8`."""
    return re.split(r"[-_.@]", locale.strip().lower())[0]


def catalogue_of(folder: Path, language: str) -> NullTranslations:
    if language == ENGLISH:
        return NullTranslations()
    with (folder / f"{language}.mo").open("rb") as file:
        return GNUTranslations(file)


def speak(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def spoken() -> NullTranslations:
    return _catalogue


class _Blanks(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        text = format(value, format_spec)
        if not isinstance(value, int | float):
            return text
        # Translators: only the two marks are read, which group thousands and begin a fraction.
        example = _("1,000.5")
        return text.translate({ord(","): example[1], ord("."): example[-2]})


class Message(str):
    """The numbers that fill its blanks are written in the language's own way. It remembers its English."""

    english: str

    def format(self, *values: object, **blanks: object) -> str:
        english_blanks = {name: getattr(blank, "english", blank) for name, blank in blanks.items()}
        return _message(_Blanks().format(self, *values, **blanks), self.english.format(*values, **english_blanks))


def _message(text: str, english: str) -> str:
    if type(_catalogue) is NullTranslations:  # English needs no more than a plain string, which is quicker
        return text
    message = Message(text)
    message.english = english
    return message


def english_of(text: str) -> str:
    return text.english if isinstance(text, Message) else text


def _(message: str, /, **blanks: object) -> str:
    """Without `blanks`, any that it has are left open."""
    text = _message(_catalogue.gettext(message), message)
    return text.format(**blanks) if blanks else text


def joined(*parts: str, by: str = " ") -> str:
    """Messages side by side, less any that is empty. Unlike with `str.join`, their English is kept."""
    return _message(by.join(filter(None, parts)), by.join(map(english_of, filter(None, parts))))


lines = partial(joined, by="\n")


def reworded(text: str, change: Callable[[str], str]) -> str:
    """A message changed, and its English likewise."""
    return _message(change(text), change(english_of(text)))


def whole_number(number: int) -> str:
    return _message("{:,}", "{:,}").format(number)


def ngettext(one: str, many: str, count: int, **blanks: object) -> str:
    """The form that suits `count`, with its blanks filled in."""
    message = _message(_catalogue.ngettext(one, many, count), one if count == 1 else many)
    return message.format(count=whole_number(count), **blanks)


class Phrase(NamedTuple):
    """A message kept in a table. It is translated each time that it is called."""

    one: str
    many: str = ""  # if it depends on a count

    def __call__(self, count: int = 1, **blanks: object) -> str:
        return ngettext(self.one, self.many, count, **blanks) if self.many else _(self.one, **blanks)

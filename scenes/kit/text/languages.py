"""Which language is spoken: the flag's, or else the one chosen in Prefs, or else the system's."""

from collections.abc import Sequence
from pathlib import Path

from game.newton.ui import Phrase, _
from game.newton.ui.language import ENGLISH, catalogue_of, known_languages, language_of, speak
from game.saves.prefs import LANGUAGE, Prefs

# Translators: the name of your own language, in that language.
_OWN_NAME = Phrase("English")


def default_name(number: int) -> str:
    return _("Player {number}", number=number)


class Languages:
    def __init__(self, folder: Path, prefs: Prefs, flag: str | None, locales: Sequence[str]) -> None:
        self._folder, self._known = folder, known_languages(folder)
        self._systems = next((each for each in map(language_of, locales) if each in self._known), ENGLISH)
        self._prefs, self._flag = prefs, flag
        self.follow()

    def follow(self) -> None:
        language = self._flag or language_of(self._prefs[LANGUAGE])
        self.chosen = language if language in self._known else ""  # for the system's
        speak(catalogue_of(self._folder, self.chosen or self._systems))

    def choose(self, language: str) -> None:
        self._flag = None
        self._prefs.set(LANGUAGE, language)
        self.follow()

    def names(self) -> dict[str, str]:
        return {language: catalogue_of(self._folder, language).gettext(_OWN_NAME.one) for language in self._known}

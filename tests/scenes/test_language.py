import re
from gettext import NullTranslations

import pytest

from game.newton.ui import language
from tests.driver import BALLS, port


class Reversed(NullTranslations):
    """Another language, in which every word is spelt backward."""

    def gettext(self, message):
        return re.sub(r"{.*?}|[A-Za-z]+", lambda word: word[0] if word[0][0] == "{" else word[0][::-1], message)

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)


@pytest.fixture
def newton(newton, monkeypatch):
    monkeypatch.setattr(language, "_catalogue", Reversed())
    newton.pad.is_stale = True
    return newton


def test_no_label_chooses_what_a_control_does_or_how_it_looks(newton):
    newton.tap(port("T0"), "tsissA", "tsissA")
    assert newton.scene.match.saved.assisted
    newton.tap(*BALLS, "sseuG", "pleH", "weivrevO", "snocI dna syek")
    assert "semaN" in newton.words


@pytest.mark.parametrize(
    "keys", ["", "q", "p", "a a a", "n", "n pagedown pagedown", "d", "f x return", "g g", "g g r", "f1"]
)
def test_every_word_passes_through_the_catalogue(newton, keys):
    newton.key(*keys.split())
    words = set(re.findall(r"[A-Za-z]+", " ".join([newton.words, *newton.labels])))
    assert not words & {"the", "of", "and", "to", "You", "Tap", "ball", "balls", "shots", "Help", "Won", "code"}

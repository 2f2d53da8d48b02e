import re
from gettext import NullTranslations
from itertools import product

import pytest
import words

from game.newton.drawing import lettering
from game.newton.host.desktop import system_locales
from game.newton.ui import Button, language
from game.rules import BLACK_BOX, RICOCHET
from game.rules.codes.challenge import Challenge, parse_invitation
from game.rules.kinds import RoundKind
from scenes.kit.dialogs import Question
from scenes.kit.text.figures import quantity, weekday_and_date
from scenes.rays.board.styles import BLACK_BOX_STYLE, STYLES
from scenes.rays.words.kinds import words_for
from tests.driver import BALLS, LANGUAGES, code_of, port


def test_the_flag_then_prefs_then_the_system_chooses(launch):
    def greeting(*flags, locales=()):
        return launch(*flags, locales=locales).scene.tagline()

    english, german, french = (greeting("--language", code) for code in ("en", " DE ", "fr_CA.UTF-8"))
    assert len({english, german, french}) == 3
    assert [greeting(locales=each) for each in (["de_AT.UTF-8"], ["ja", "fr"], ["ja_JP"], ["C"])] == [
        german,
        french,
        english,
        english,
    ]
    newton = launch("--language", "de")
    newton.tap("Extras", "Prefs", "Language", "Français")
    assert "Langue" in newton.shown_labels
    newton.tap("Close")
    assert french in newton.words and greeting(locales=["es"]) == french and greeting("--language", "en") == english


def test_the_systems_language_is_asked_for_as_gettext_would(monkeypatch):
    for name, value in {"LANGUAGE": "", "LC_ALL": "es_MX.UTF-8", "LANG": "de_DE"}.items():
        monkeypatch.setenv(name, value)
    assert system_locales() == ["es_MX.UTF-8"]
    monkeypatch.setenv("LANGUAGE", "ja:fr")
    assert system_locales() == ["ja", "fr"]


@pytest.mark.parametrize(
    ("code", "number", "day", "none"),
    [
        ("en", "18,368.5", "Monday 2 August", "0 balls"),
        ("de", "18.368,5", "Montag, 2. August", "0 Kugeln"),
        ("fr", "18\xa0368,5", "Lundi 2 août", "0 boule"),
        ("es", "18.368,5", "Lunes, 2 de agosto", "0 bolas"),
    ],
)
def test_numbers_dates_and_plurals_are_the_languages_own(launch, code, number, day, none):
    today = launch("--language", code).clock.now()
    assert language._("{:,}").format(18368.5) == number
    assert (weekday_and_date(today), BLACK_BOX_STYLE.words.balls(0)) == (day, none)


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("rules", [BLACK_BOX, RICOCHET])
def test_a_result_opens_in_any_other_language(launch, code, rules):
    newton = launch("--language", code, "--code", code_of(rules=rules))
    newton.tap(port("T0"), port("T2"), *BALLS)
    newton.key("g")
    saved, line = newton.scene.sitting.saved, newton.scene.shareable().result()
    challenge = Challenge(True, 2, saved.ending.points, int(saved.seconds))
    assert parse_invitation(line.upper().replace(" ", "\r\n")) == (saved.round.puzzle, challenge, "")


@pytest.mark.parametrize("code", LANGUAGES[1:])
def test_the_bitmap_fonts_have_every_letter_of_a_translation(code):
    forms = (
        form
        for message in words.read(words.FOLDER / f"{code}.po")
        if message.id
        for form in words._forms(message.string)
    )
    assert set("".join(forms)) - {"\n"} <= lettering._IN_THE_BITMAPS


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
    assert newton.scene.sitting.saved.assisted
    newton.tap(*BALLS, "sseuG", "pleH", "weivrevO", "snocI dna syek")
    assert "semaN" in newton.words


@pytest.mark.parametrize(
    "keys", ["", "q", "p", "a a a", "n", "n pagedown pagedown", "d", "f x return", "g g", "g g r", "f1"]
)
def test_every_word_passes_through_the_catalogue(newton, keys):
    newton.key(*keys.split())
    shown = set(re.findall(r"[A-Za-z]+", " ".join([newton.words, *newton.shown_labels])))
    assert not shown & {"the", "of", "and", "to", "You", "Tap", "ball", "balls", "shots", "Help", "Won", "code"}


@pytest.mark.parametrize(
    ("code", "number", "said"),
    [
        ("fr", 1_500_000, "environ 1,5 million"),
        ("fr", 2_000_000, "environ 2 millions"),
        ("es", 10**9, "unos mil millones"),
        ("es", 1_500_000, "unos 1,5 millones"),
        ("de", 10**6, "etwa 1 Million"),
        ("de", 1_500_000, "etwa 1,5 Millionen"),
    ],
)
def test_a_round_number_is_said_as_its_language_would(launch, code, number, said):
    launch("--language", code)
    assert quantity(number, is_exact=False) == said


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("style", STYLES.values(), ids=lambda style: style.rules.name)
def test_every_question_before_a_guess_fits(launch, language, style):
    newton = launch("--language", language)
    for balls, fewest, placed, has_a_misfit in product((1, 5, 20), (0, 1), (0, 1, 5, 20), (True, False)):
        question = words_for(RoundKind(16, 16, balls, fewest=fewest), style.words).doubt(placed, has_a_misfit)
        newton.paint(Question(newton.pad, question, Button("Guess", print)).view())
    assert not newton.canvas.overflows


def test_a_german_card_puts_no_bare_plural_after_mit(launch):
    newton = launch("--language", "de", "--game", "ricochet")
    newton.tap("Names")
    assert "Top 5: 5 Blöcke" in [f"{each.node.label}: {each.node.state}" for each in newton.buttons]

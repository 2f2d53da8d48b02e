from gettext import GNUTranslations
from io import BytesIO
from itertools import combinations

import pytest
import words
from babel.messages import Catalog

from scenes.rays.board.terms import Words


@pytest.fixture
def template():
    template = Catalog()
    template.add("Hello, {name}.")
    template.add(("{count} ball", "{count} balls"))
    return template


@pytest.fixture
def path(tmp_path, template):
    path = tmp_path / "de.po"
    words.update(path, template)
    text = path.read_text(encoding="utf-8").replace('name}."\nmsgstr ""', 'name}."\nmsgstr "Grüß dich, {name}."')
    text = text.replace('msgstr[0] ""', 'msgstr[0] "{count} Kugel"').replace(
        'msgstr[1] ""', 'msgstr[1] "{count} Kugeln"'
    )
    path.write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    words.update(path, template)
    return path


def test_a_catalogue_saved_by_any_editor_compiles(path, template):
    catalogue = GNUTranslations(BytesIO(path.with_suffix(".mo").read_bytes()))
    assert catalogue.ngettext("{count} ball", "{count} balls", 2) == "{count} Kugeln" and not words.check(
        path, template
    )


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("Grüß dich, {name}.", "", "is missing"),
        ("dich, {name}", "dich, {Name}", "other blanks"),
        ("{count} Kugeln", "{count Kugeln", "other blanks"),
        ("Hello,", "Hi,", "is stale"),
        ('msgid "Hello,', '#, fuzzy\nmsgid "Hello,', "is marked fuzzy"),
        ("Grüß dich", "Hallo", "has changed since"),
    ],
)
def test_the_check_names_each_kind_of_fault(path, template, old, new, fault):
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    assert fault in " ".join(words.check(path, template))


def test_code_sheets_and_lessons_are_all_extracted():
    found = words.extract()
    assert all(each in found for each in ("Give Up", "{count} try", "A blocked L", "The note before.", "Traps"))
    assert Words.guess_anyway.one in found  # its call ends in a comma


def test_no_language_has_a_sentence_of_another():
    catalogues = [words.read(path) for path in words.FOLDER.glob("*.po")]
    sentences = [
        {str(each.string) for each in catalogue if each.id and str(each.string).count(" ") > 3}
        for catalogue in catalogues
    ]
    assert len(sentences) > 1 and not any(one & other for one, other in combinations(sentences, 2))

"""Every screen of the tour, in every language. A walk is slow, so it is taken once, with all the checks.

The driver itself fails any frame with overflowing text, overlapping buttons or a third colour.
"""

import json
import re
from functools import partial
from itertools import combinations

import pytest

from game.newton.device.state import controls_in
from game.newton.drawing.glass import GLASS
from game.newton.host.browser.aloud import Aloud
from game.newton.ui import Button, Group, Text
from game.newton.ui.language import spoken
from game.newton.ui.nodes import Role
from scenes.kit.text import languages
from tests.driver import LANGUAGES
from tests.helpers.browser import elements_in, outline_of
from tests.helpers.storage import Storage
from tests.tour import WALKS


def painted(newton):
    """Each line that the top scene paints, with the node that paints it."""
    canvas, lines = newton.canvas, []
    write = canvas.text
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(canvas, "_pictures", {})
        patch.setattr(canvas, "surface", canvas.surface.copy())
        for node, rect, _ in newton.pad.layout().walk():
            patch.setattr(
                canvas,
                "text",
                lambda line, *more, node=node, **named: lines.append((node, line)) or write(line, *more, **named),
            )
            node.paint(canvas, rect, is_pressed=False)
    return lines


def letters(text):
    return re.sub(r"[\s\u2026]", "", text)


def said_by(placed):
    return letters("".join(f"{each.node.label}{each.node.state}" for each in placed.walk()))


def each_painted_word_is_described_in_order(newton):
    whole, place = said_by(newton.pad.description()), 0
    for node, line in painted(newton):
        if node.role is Role.BOARD:  # which paints layer by layer, and is read square by square
            assert letters(line) in whole, line
        else:
            found = whole.find(letters(line), place)
            assert found >= 0, f"{line!r} is not in the description, or is out of order"
            place = found + len(letters(line))


def in_reading_order(newton, placed):
    """The places of the words and the controls."""
    node, rect, children = placed
    if isinstance(node, Text):
        lines = node.inked(newton.canvas, rect)
        return [(node.label, lines[0].unionall(lines[1:]))] if lines else []
    if isinstance(node, Button):
        return [(node.label, rect)]
    return [each for child in children for each in in_reading_order(newton, child)]


def the_description_is_in_reading_order(newton):
    for (one, first), (other, later) in combinations(in_reading_order(newton, newton.pad.layout()), 2):
        is_above = later.bottom <= first.top and later.left < first.right and first.left < later.right
        is_to_the_left = later.right <= first.left and abs(later.centery - first.centery) <= 2
        assert not (is_above or is_to_the_left), f"{other!r} should come before {one!r}"


def each_control_is_described_once(newton):
    def stops(layout):
        return [(each.control.label, *each.rect) for each in controls_in(layout) if each.control.is_a_stop]

    reached, described = stops(newton.pad.layout()), stops(newton.pad.description())
    assert [each for each in described if each in reached] == reached
    assert len({*described}) == len(described) and all(label for label, *_ in described)


def each_button_and_word_is_an_element_with_a_key_of_its_own(newton):
    elements = [*elements_in(json.loads(outline_of(newton))["elements"])]
    said = " ".join(each.text for each in elements)
    aloud, described = Aloud(newton.canvas.assets, spoken().gettext("en"), False), [*newton.pad.description().walk()]
    groups = [each for each in described if isinstance(each.node, Group) and each.node.label]
    put_otherwise = {inner.node for group in groups for inner in group.walk()}
    shown = [node for node, *_rest in described if isinstance(node, Button | Text) and node not in put_otherwise]
    wanted = [(" ".join(node.label.split()), aloud.reworded(node.label)) for node in shown]
    assert newton.pad.is_asleep or not [forms for forms in wanted if not any(each in said for each in forms)]
    assert len({each.key for each in elements}) == len(elements)


def back_has_something_to_do_unless_the_screen_is_a_first_one(newton):
    closes = any(isinstance(each, Button) and each.key == "escape" for each, _ in newton.device.controls)
    assert closes or newton.scene.is_first or newton.showing == "PickList"


def reachable_by_keys(newton):
    """Tab round the controls, without pressing any."""
    seen, was_showing = set(), newton.pad.uses_keys
    for _ in range(len([*newton.device.controls]) + 2):
        newton.device.keyboard.down("tab")
        seen.add(tuple(newton.device.cursor.rect))
    newton.pad.uses_keys = was_showing
    return seen


def each_button_is_on_the_glass_and_can_be_reached_by_keys(newton):
    buttons = {tuple(rect) for control, rect in newton.device.controls if control.is_a_stop}
    assert all(GLASS.contains(button) for button in buttons)
    assert newton.pad.press or buttons <= reachable_by_keys(newton)


CHECKS = (
    each_painted_word_is_described_in_order,
    the_description_is_in_reading_order,
    each_control_is_described_once,
    each_button_and_word_is_an_element_with_a_key_of_its_own,
    back_has_something_to_do_unless_the_screen_is_a_first_one,
)
IN_ENGLISH_ONLY = (each_button_is_on_the_glass_and_can_be_reached_by_keys,)  # last, since it moves the cursor


def checked(launch, walk, language):
    """Takes the walk. Gives each screen's name, with the labels that a script finds there."""
    screens = []
    for newton, name in walk(partial(launch, "--language", language, folder=Storage())):
        screens.append((name, [label for label, _ in newton.device.controls.by_label()]))
        for check in CHECKS + (IN_ENGLISH_ONLY if language == "en" else ()):
            try:
                check(newton)
            except AssertionError as error:
                raise AssertionError(f"{check.__name__} fails on {name!r} in {language}: {error}") from error
    return screens


@pytest.fixture(autouse=True)
def _no_word_is_left_in_english(patch, _spare_the_solver):
    catalogue_of = languages.catalogue_of

    def untranslated(_catalogue, message, *more):
        pytest.fail(f"{message!r} was never extracted")

    def catalogue_that_complains(folder, code):
        catalogue = catalogue_of(folder, code)
        if code != "en":
            catalogue.add_fallback(type("Fallback", (), {"gettext": untranslated, "ngettext": untranslated})())
        return catalogue

    patch.setattr(languages, "catalogue_of", catalogue_that_complains)


@pytest.mark.parametrize("language", [each for each in LANGUAGES if each not in ("en", "de")])
@pytest.mark.parametrize("walk", WALKS)
def test_every_screen_passes_every_check(launch, walk, language):
    assert len(checked(launch, walk, language)) >= 5


@pytest.mark.parametrize("walk", WALKS)
def test_every_screen_passes_in_english_and_german_and_a_script_finds_the_same_labels(launch, walk):
    english, german = checked(launch, walk, "en"), checked(launch, walk, "de")
    assert len(english) >= 5
    for (name, labels), (_name, in_german) in zip(english, german, strict=True):
        assert in_german == labels, name

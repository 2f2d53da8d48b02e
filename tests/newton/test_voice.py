"""What a screen reader is asked to say, against a fake page."""

import json
import random
import re

import pytest
import words
from babel.messages import Catalog
from babel.messages.pofile import read_po

from game.newton.drawing.assets import Assets
from game.newton.host.browser.aloud import Aloud
from game.newton.ui.language import known_languages
from game.program import ASSETS, LANGUAGES
from tests.driver import BALLS, code_of
from tests.helpers.browser import FakePage, Unsighted

PLACE_ALL = [key for row, col in BALLS for key in (str(row + 1), str(col + 1), "Enter")]


@pytest.fixture
def web():
    web = Unsighted()
    web.event("link", code_of())
    return web


def test_a_new_screen_or_page_says_what_it_is_and_one_that_is_come_back_to_only_its_name():
    web = Unsighted()
    assert re.fullmatch(r"Black Box\. .* Find 4 balls\. Return on an edge square fires\. .*", web.keys("Enter"))
    web.keys("Enter")
    assert web.keys("F1").startswith("The aim. Help 1 of 17. Find the balls hidden in the box.")
    assert "Above column 1: out below column 1." in web.keys("Enter")  # though the first page had that too
    assert web.keys("Escape") == "Black Box." and web.focused.startswith("Edge 32,")


def test_a_shot_a_ball_and_a_question_say_only_what_has_changed(web):
    assert web.keys("Enter") == "Out at the left of row 6."
    assert web.keys("ArrowRight", "ArrowRight", "Enter") == "Hit."
    assert web.keys("2", "3", "Enter") == "Ball. Above column 3: fits so far. 3 balls to go."
    assert web.keys("Enter") == "Cleared. Above column 3: no longer fits. 4 balls to go."
    assert web.keys("q") == "Give up, and see where the balls are? Press Q for Give Up."


def test_a_misfit_is_named_once(web):
    web.use("Edge 30,", "Row 8, column 8", "Row 7, column 8", "Row 6, column 8")
    assert web.use("Row 5, column 8").lower().count("above column 3") == 1
    assert web.keys("g").endswith("Press G for Guess. Above column 3: doesn't fit.")


def test_a_second_undo_a_repeated_refusal_and_delete_are_answered(web):
    web.keys("2", "3", "Enter", "4", "4", "x", "5", "5", "x")
    assert web.keys("Delete") == "Row 5, column 5: cleared."
    assert web.keys("u") == "Row 5, column 5: hatched as empty. Undone."
    assert web.keys("u") == "Row 5, column 5: cleared."
    assert web.keys("Delete") == "Nothing to change there."
    assert web.keys("Delete").startswith("Nothing to change there.")


@pytest.mark.parametrize("seed", range(4))
def test_every_key_is_answered_by_words_or_by_a_move_of_the_focus(web, seed):
    keys = [
        "Enter",
        "x",
        "h",
        "u",
        "Delete",
        "t",
        "j",
        "Home",
        "End",
        "Shift+ArrowUp",
        "ArrowLeft",
        "ArrowDown",
        *"138",
    ]
    for key in random.Random(seed).choices(keys, k=40):
        before = web.told["cursor"]
        assert web.keys(key) or web.told["cursor"] != before, key


def test_a_win_is_told_in_whole_sentences(web):
    web.keys("Enter", *PLACE_ALL)
    assert re.match(r"You found them all! That makes 5 under par\. You scored \d+ points\. Par 6 is", web.keys("g"))


def test_do_it_says_first_what_it_did_and_digits_count_the_same_squares_in_why(web):
    assert web.keys("Shift+ArrowUp", "4", "Enter", "a", "a", "m").startswith("A ball goes on the ring.")
    web.keys("w", "3", "5")
    assert web.showing == "WhyScene" and web.focused.startswith("Row 3, column 5")
    assert web.keys("Escape", "a").startswith("Row 2, column 3: ball.")


def test_a_proof_never_says_that_a_ray_which_it_has_only_begun_comes_out():
    web = Unsighted()
    web.event("link", "KCFKD2AH0ZMQK1A010")
    web.keys("a", "a", "m", "w")
    web.settle()
    said = " ".join(web.keys("PageDown") for _page in web.scene.stages)
    assert "the rest is not known yet" in said and not re.search(r"Ray: in ([^;]*); out \1\.", said)


def test_a_banner_is_said_each_time_that_a_press_brings_it():
    web = Unsighted()
    assert web.keys("u") == web.keys("u") == "There is nothing to undo here."


def test_on_a_touch_screen_no_key_is_named_and_the_focus_follows_a_touch(monkeypatch):
    monkeypatch.setattr(FakePage, "has_own_keyboard", lambda page: True)
    web = Unsighted()
    assert "A long press tests it." in web.use("New Game")
    web.tap("Give Up")
    assert web.heard() == "Give up, and see where the balls are?"
    web.tap("Close")
    assert web.focused == "Give Up"


def test_the_focus_stays_on_the_board_after_done():
    web = Unsighted()
    web.use("Extras", "L Game", "New Game")
    web.use(*(f"Row {at}" for at in ("1, column 3", "2, column 3", "3, column 3", "3, column 4")), "Done")
    assert web.focused.startswith("Row 3, column 4")


def test_the_focus_stays_on_new_game_while_it_deals():
    web = Unsighted()
    before = web.told["cursor"]
    web.event("press", before)  # only a tick works on the deal
    assert web.scene.is_busy and json.loads(web.calls["describe"][-1][0])["cursor"] == before
    assert web.calls["say"][-1] == ("Dealing a fair puzzle...",)


def test_shift_reads_the_row_the_column_the_markers_the_keys_and_the_last_answer(web):
    web.keys("Shift+ArrowLeft", "2", "Enter", "2", "3", "Enter", "5", "3", "x", "2", "3")
    assert web.read("r") == "Left of row 2: hit. Row 2, column 3: ball. Left of row 2: fits so far."
    assert web.read("c") == "Row 2, column 3: ball. Row 5, column 3: hatched as empty." == web.read("a")
    assert web.read("m") == " ".join(web.caption) and "Shift M: read all markers" in web.read("k")
    web.keys("8", "8")
    assert web.read("r") == "Nothing there."


def messages_in(language):
    with (LANGUAGES / f"{'de' if language == 'en' else language}.po").open("rb") as file:
        forms = [each.id if language == "en" else each.string for each in read_po(file) if each.id]
    return [" ".join(form.split()) for each in forms for form in ([each] if isinstance(each, str) else each)]


@pytest.mark.parametrize("language", known_languages(LANGUAGES))
def test_all_that_is_reworded_is_still_in_some_message(language):
    table, messages = Assets(ASSETS).data(f"languages/{language}.json"), messages_in(language)
    assert not [
        shown for part in table.values() for shown in part if not any(shown.lstrip(". ") in each for each in messages)
    ]


@pytest.mark.parametrize("is_by_touch", [False, True])
def test_no_message_asks_a_reader_for_a_gesture_unless_it_is_about_ink_or_sight(is_by_touch):
    aloud = Aloud(Assets(ASSETS), "en", is_by_touch)
    gesture = re.compile(r"\b(tap|taps|drag|scrub|zigzag|hold (an?|it|this marker|H)|draw a line)\b", re.IGNORECASE)
    left = [each for each in map(aloud.reworded, messages_in("en")) if gesture.search(each)]
    assert not [each for each in left if not re.search("stroke|a letter|double tap and hold", each)]


def test_a_new_language_is_read_as_it_is_shown(tmp_path):
    (tmp_path / "languages").mkdir()
    words.update(tmp_path / "languages/it.po", Catalog())
    assert Aloud(Assets(tmp_path), "it", False).reworded("Tocca un bordo.") == "Tocca un bordo."

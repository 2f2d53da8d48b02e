"""Send's Print and Beam, through the pen, and what is on the paper."""

import errno
import random
import re
import webbrowser
from html.parser import HTMLParser
from xml.etree import ElementTree

import pygame
import pytest
import zxingcpp
from PIL import Image

import main
from game.newton.drawing import INK
from game.newton.drawing.assets import Assets
from game.newton.host.desktop import Downloads
from game.newton.host.picture import photograph
from game.program import ASSETS
from game.rules import BLACK_BOX, RICOCHET, Layout, Port, Setup, parse_code
from game.rules.codes.challenge import signed
from game.rules.codes.findings import find_in
from game.rules.grades import Grade
from game.rules.grid import port_at
from game.rules.rays import GLANCE, HIT, REFLECT, RETURN, Outcome, clues_from
from game.saves.prefs import COLOURS
from game.solver import survey
from game.solver.puzzles import composing
from game.solver.puzzles.composing import compose_several
from game.work import finish
from tests.driver import BALLS, LANGUAGES, code_of, port
from tests.helpers.boards import ranged

TWINNED = [(0, 0), (0, 2), (7, 2)]


def printed(newton):
    (page,) = newton.tray.files.values()
    return page.decode()


def articles(page, kind):
    sections = re.findall(rf'<section class="{kind}">.*?</section>', page, re.DOTALL)
    return [[ElementTree.fromstring(each) for each in re.findall(r"<article>.*?</article>", one)] for one in sections]


def read_board(article, rules):
    """The setup, the clues and the balls, from nothing but the shapes and the heading."""
    shapes = [(use.get("href").split("-", 2)[2], int(use.get("x")), int(use.get("y"))) for use in article.iter("use")]
    xs, ys = (sorted({shape[axis] for shape in shapes if shape[0].startswith("from-")}) for axis in (1, 2))
    rows, cols, squares = len(ys) - 2, len(xs) - 2, {}
    for name, x, y in shapes:
        if not name.startswith("from-"):
            squares.setdefault((ys.index(y) - 1, xs.index(x) - 1), []).append(name.removesuffix("-inverted"))
    balls = {square for square, names in squares.items() if names in (["ball"], ["block"])}
    markers = {port_at(square, rows, cols): names for square, names in squares.items() if square not in balls}
    stops, clues = {"hit": HIT, "reflect": REFLECT, "solid": RETURN, "hollow": GLANCE}, {}
    for here, (disc, *symbol) in markers.items():
        ends = [other for other, names in markers.items() if names[1:] == symbol and other != here]
        if not symbol:
            clues[here] = stops[disc]
        elif ends[0] not in clues and disc == "hollow":
            (end,) = ends
            clues[here] = Outcome.parse(str(end))
    count = int(re.findall(r"\d+", article.findtext("h3"))[-1])
    return Setup(rules, rows, cols, len(balls) or count), clues, balls


def the_answer(question, rules):
    setup, clues, balls = read_board(question, rules)
    found = survey(setup, clues)
    assert found.count == 1 and not balls
    return {cell for cell, layouts in found.balls_at.items() if layouts}


@pytest.mark.parametrize(
    ("game", "rules", "grade"), [("blackbox", BLACK_BOX, "Medium"), ("ricochet", RICOCHET, "Easy")]
)
def test_a_worksheets_markers_leave_just_one_layout_which_is_the_keys(launch, game, rules, grade):
    newton = launch("--game", game)
    newton.prefs.set(newton.scene.game.setup_pref, Setup(rules, 6, 7, 2))
    newton.tap("Puzzles", "Send", "Print Worksheet...")
    newton.tap(newton.labels[2], "3", "Grade", grade, "Puzzles", "5", "Print")
    page = printed(newton)
    assert re.findall(r'<section class="(\w+)"', page) == ["rules", "puzzles", "puzzles", "answers"]
    (first, second), (answers,) = articles(page, "puzzles"), articles(page, "answers")
    keys = [frozenset(read_board(answer, rules)[2]) for answer in answers]
    assert len(first) == 4 and len(set(keys)) == 5 and set(map(len, keys)) == {3}
    for question, key in zip([*first, *second], keys, strict=True):
        puzzle = parse_code(question.findtext("p"))
        assert the_answer(question, rules) == key == puzzle.layout.balls
        assert puzzle.grade is (Grade.MEDIUM if grade == "Medium" else Grade.EASY)


@pytest.mark.parametrize("rules", [BLACK_BOX, RICOCHET])
def test_the_worked_example_has_the_one_answer_that_it_finds(rules):
    *_, last = Assets(ASSETS).data(f"sheets/{rules.name}-paper.json")
    layout = Layout(last["rows"], last["cols"], frozenset(map(tuple, last["balls"])))
    clues = clues_from(rules, layout, map(Port.parse, last["shots"]))
    assert last["balls"] == last["hidden"] and survey(Setup(rules, 5, 5, 2), clues).count == 1


def test_making_a_worksheet_shows_its_progress_and_can_be_cancelled(newton):
    newton.tap("Send", "Print Worksheet...", "Puzzles", "60")
    newton.tap("Print", pause=0)
    while newton.scene.line != "Puzzle 2 of 60...":
        newton.device.work()
    assert "Puzzle 2 of 60" in newton.words
    newton.clock.advance(1)
    newton.tap("Close")
    assert newton.showing == "PlayScene" and not newton.tray.files and not newton.pad.jobs


def test_a_tiny_board_gives_no_puzzle_twice(patch):
    patch.setattr(composing, "MOST_TRIES", 40)  # it has only 16 layouts
    puzzles = finish(compose_several(Setup(BLACK_BOX, 4, 4, 1), Grade.EASY, 60, random.Random(1)))
    assert 0 < len(puzzles) == len({puzzle.layout for puzzle in puzzles}) <= 16


def test_an_ordinary_game_is_printed_with_rays_for_one_answer_and_then_sets_no_record(newton):
    newton.tap("Send", "Print Puzzle", "Close")
    assert not newton.tray.files and not newton.scene.sitting.saved.assisted
    newton.tap("Send", "Print Puzzle", "Print", "Close")
    ((question,),) = articles(printed(newton), "puzzle")
    assert the_answer(question, BLACK_BOX) == set(BALLS) and newton.scene.sitting.saved.assisted


@pytest.mark.parametrize(
    ("code", "cause"),
    [(code_of(TWINNED), "has a twin"), (code_of(rows=13), "up to 12"), (ranged(BALLS), "known number")],
)
def test_a_game_that_makes_no_puzzle_says_why(launch, code, cause):
    newton = launch("--code", code)
    newton.tap("Send", "Print Puzzle", "Print")
    assert cause in newton.words and not newton.tray.files
    newton.tap("Close")
    assert not newton.scene.sitting.saved.assisted


class Tags(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.names, self.links, self.text = set(), [], ""
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        self.names.add(tag)
        self.links += [value for name, value in attributes if name in ("href", "src")]

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", ["blackbox", "ricochet", "lgame", "sandbox", "notepad"])
def test_help_prints_on_two_pages_at_most_in_the_players_language_with_nothing_outside(launch, game, language):
    newton = launch("--game", game, "--sheets", "--language", language)
    words, drawn = newton.words, newton.pixels()
    newton.tap("Send", "Print Help", "Close")
    page, tags = printed(newton), Tags(printed(newton))
    assert f'lang="{language}"' in page and 1 <= page.count("<section") <= 2 and newton.pixels() == drawn
    assert page.count("<article>") == sum("unprinted" not in sheet for sheet in newton.scene.sheets)
    assert " ".join(re.search(r"<h3>(.*?)</h3>", page)[1].replace("&#x27;", "'").split(" ")[:3]) in words
    assert "script" not in tags.names and all(f'id="{link.removeprefix("#")}"' in page for link in tags.links)
    assert set(re.findall(r'(?:fill|stroke)="(#\w+)"', page)) <= {"#000", "#fff"}


def test_a_note_prints_its_own_ink(launch):
    newton = launch("--game", "notepad")
    assert "Send" not in newton.labels
    newton.stroke([(40, 160), (90, 170), (140, 165)])
    newton.tap("Send", "Print Note")
    (points,) = re.findall(r'points="(.*?)"', printed(newton))
    assert [point.split(",")[0] for point in points.split()][1:] == ["40", "90", "140"]


def test_a_name_stays_text_in_a_table(launch):
    launch("--player", "Ann")
    newton = launch("--player", "<script>&amp;")
    newton.tap("Names", "Next page", "Send", "Print Table")
    tags = Tags(printed(newton))
    assert "script" not in tags.names and "Ann" in tags.text and "<script>&amp;" in tags.text


def test_a_page_that_will_not_open_or_be_written_is_told_of(launch):
    def full(name, data):
        raise OSError(errno.ENOSPC, "No space left on device")

    newton = launch("--sheets")
    newton.tray.opens_pages = False
    newton.tap("Send", "Print Help")
    assert "could not be opened" in newton.words and "newton-help.html, in Downloads" in newton.words
    newton.tray.put_out = full
    newton.tap("Close", "Send", "Print Help")
    assert "No space left" in newton.words


def test_the_desktop_opens_the_very_file_that_it_wrote(tmp_path, monkeypatch):
    opened, tray = [], Downloads()
    tray.folder = tmp_path / "my #1 downloads"
    monkeypatch.setattr(webbrowser, "open", lambda address: bool(opened.append(address)))
    assert [tray.show("a.html", b"page") for _ in range(2)] == [("a.html", False), ("a-2.html", False)]
    assert opened[1].endswith("my%20%231%20downloads/a-2.html")


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--grade", " EASY", "--count", "1", "--game", "Ricochet", "--language", "de"], "1. Finde 5 Bl"),
        (["--code", code_of(), "--language", "en"], "1. Find 4 balls."),
        (["--sheets", "--game", "lgame", "--language", "en"], "The L Game"),
    ],
)
def test_the_command_line_prints(tmp_path, flags, words):
    assert main.main(["--print", str(tmp_path / "out.html"), *flags]) == 0
    assert words in Tags((tmp_path / "out.html").read_text(encoding="utf-8")).text


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--print a.html", "just one of"),
        ("--print a.html --sheets --grade easy", "just one of"),
        ("--print a.html --sheets --count 3", "just one of"),
        ("--print a.pdf --sheets", "must end in .html"),
        ("--print a.html --grade tough", "easy, medium, hard or expert"),
        ("--print a.html --grade easy --count 61", "1 to 60"),
        ("--print a.html --grade easy --count 0", "1 to 60"),
        ("--print a.html --grade easy --game lgame", "not lgame"),
        ("--print a.html --code NMM..OM..OM..OON", "only puzzles of"),
        (f"--print a.html --language en --code {code_of(TWINNED)}", "twin"),
        ("--print no/a.html --grade hard --count 60", "can't write"),
        ("--grade easy", "go with --print"),
    ],
)
def test_bad_printing_flags_get_one_line_and_status_2(tmp_path, monkeypatch, capsys, flags, cause):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit, match="2"):
        main.main(flags.split())
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line and not any(tmp_path.iterdir())


@pytest.mark.parametrize("colours", ["classic", "contrast", "backlit", "dark"])
def test_a_beam_is_read_from_the_screens_own_pixels(launch, colours):
    newton = launch("--code", code_of(), "--player", "Zo\xeb & Co.", address="https://example.org/club/newton/")
    newton.prefs.set(COLOURS, colours)
    newton.tap(port("T0"), *BALLS, "Guess")
    result = signed(newton.scene.shareable().result(), "Zo\xeb & Co.")
    newton.tap("Send", "Beam")
    shown = photograph(newton.canvas, newton.shell.settings, 2)
    picture = Image.frombytes("RGB", shown.size, pygame.image.tobytes(shown, "RGB"))
    (read,) = zxingcpp.read_barcodes(picture, try_invert=False)
    assert read.text.startswith("https://example.org/club/newton/#") and find_in(read.text) == find_in(result)
    assert read.position.top_right.x - read.position.top_left.x > 2 * 180


@pytest.mark.parametrize("letters", range(0, 200, 9))
def test_a_beam_has_a_margin_of_four_modules(launch, letters):
    newton = launch("--code", code_of(), address=f"https://example.org/{'a' * letters}")
    newton.tap("Send", "Beam")
    inked = pygame.mask.from_threshold(newton.canvas.surface.subsurface(0, 0, 240, 284), INK, (1, 1, 1))
    finder = min(inked.get_bounding_rects(), key=lambda rect: rect.x + rect.y)
    assert finder.x >= 4 * finder.width // 7


def test_a_desktop_has_no_link_to_beam_and_ctrl_c_needs_no_list_opened(newton):
    newton.key("ctrl+c")
    assert parse_code(newton.clipboard.text).code == code_of()
    newton.tap("Send")
    assert newton.labels == ["Copy Code", "Print Puzzle", "Print Worksheet..."]

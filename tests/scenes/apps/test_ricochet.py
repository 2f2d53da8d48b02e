import re
from math import inf

import pytest
from pygame import Rect

from game.newton.ui.language import Phrase
from game.rules import BLACK_BOX, RICOCHET, Setup
from game.rules.rays import marked_ports
from game.saves.ray_prefs import FROM_MEMORY
from game.solver.deals import fair
from game.solver.deals.fair import find_twin
from game.work import Budget, finish
from scenes.rays.board.geometry import Geometry
from scenes.rays.board.painter import BoardPainter
from scenes.rays.board.pieces import _SYMBOLS, Marker, Pieces
from scenes.rays.board.styles import STYLES
from scenes.rays.board.terms import RicochetWords
from scenes.rays.hints.sentences import RicochetTeachingWords
from tests.driver import BALLS, code_of, port

CODE = code_of(BALLS, rules=RICOCHET)


def test_settings_offer_only_what_is_allowed_and_shape_the_next_game(launch):
    newton = launch("--game", "ricochet")
    newton.tap("Custom...", "Blocks", "20", "Rows", "4", "Columns", "6", "Blocks")
    assert newton.labels == ["1", "2", "3", "4", "5", "6"]
    newton.tap("3", "Close", "New Game")
    assert newton.round.setup == Setup(RICOCHET, 4, 6, 3)


def test_black_box_has_the_same_slip(launch):
    newton = launch()
    newton.tap("Custom...", "Rows", "5", "Columns", "12", "Close", "New Game")
    assert newton.round.setup == Setup(BLACK_BOX, 5, 12, 4)


def test_lamps_are_hollow_going_in_and_solid_coming_out(launch):
    newton = launch("--code", CODE)
    newton.tap(port("T2"), port("B4"), port("T0"))
    lamps = newton.scene.style.markers(newton.round.clues, port("T0"))
    assert {str(each): (lamp.disc.value, lamp.is_small) for each, lamp in lamps.items()} == {
        "T2": ("solid", True),
        "B4": ("hollow", True),
        "T0": ("hollow", False),
        "L5": ("solid", False),
    }


def test_marks_are_free_and_check_shows_what_is_wrong(launch):
    newton = launch("--code", CODE)
    newton.tap(port("T0"), port("L5"), *BALLS[1:], (0, 0), (0, 1), "Check", "Check")
    assert newton.round.shots == 1
    newton.tap("Details")
    assert "crossed out 2" in newton.words and "with a dot 1" in newton.words


def test_records_go_by_fewest_tries(launch):
    newton = launch("--game", "ricochet")
    for tries in (3, 1, 2):
        newton.tap("New Game")
        while newton.round.shots < tries:
            newton.tap(next(each for each in newton.round.setup.ports if each not in marked_ports(newton.round.clues)))
        newton.tap(*newton.round.puzzle.layout.balls, "Check")
        assert ("Your best yet!" in newton.words) == (tries == 1)
    newton.tap("Details")
    assert "second best" in newton.words


def test_from_memory_only_the_latest_lamps_show_and_every_probe_counts(launch):
    newton = launch("--game", "ricochet")
    newton.tap("Custom...", "Show only the latest ray", "Close", "New Game")
    first, blank = port("T0"), newton.pixels(port("T0"))
    newton.tap(first)
    assert newton.pixels(first) != blank
    other = next(each for each in newton.round.setup.ports if each not in marked_ports(newton.round.clues))
    newton.tap(other, first, other)
    assert newton.pixels(first) == blank and newton.round.shots == 4


@pytest.mark.parametrize("rules", [BLACK_BOX, RICOCHET])
@pytest.mark.parametrize("side", range(4, 17))
def test_every_size_has_a_symbol_for_every_pair(launch, rules, side):
    newton = launch("--code", code_of([(1, 1)], side, side, rules))
    view, symbols = BoardPainter(newton.canvas, Geometry(side, side), STYLES[rules]), set()
    for pair in range(2 * side):
        view.markers({port("T0"): Marker(view.style.exit_discs[1], pair, view.style.shrinks_old_markers)})
        symbols.add(newton.pixels(port("T0")))
    assert len(symbols) == 2 * side


@pytest.mark.parametrize("size", [7, 9, 11])
def test_no_symbol_is_a_turn_of_another(newton, size):
    def turns(rows):
        for _ in range(4):
            rows = ["".join(column) for column in zip(*rows[::-1], strict=True)]
            yield tuple(rows)

    sheet = newton.canvas.assets.sheet(f"symbols-{size}")
    assert len({min(turns(rows)) for rows in sheet.values()}) == len(sheet)


def test_a_puzzle_from_a_code_is_played_from_memory_too(launch):
    newton = launch()
    newton.prefs.set(FROM_MEMORY, True)
    newton.power_off()
    assert launch("--code", CODE).round.from_memory and not launch("--code", code_of()).round.from_memory


def test_a_deal_that_could_not_be_repaired_says_that_it_has_a_twin(launch, monkeypatch):
    monkeypatch.setattr(fair, "DEAL_STEPS", 20_000)
    newton = launch("--game", "ricochet")
    newton.tap("Custom...", "Rows", "8", "Columns", "8", "Blocks", "16", "Close", "New Game")
    assert "has a twin" in newton.words and finish(find_twin(newton.round.puzzle, Budget(inf))).twin
    assert "has a twin" in launch().words


def test_playing_from_memory_keeps_its_own_record(launch):
    newton = launch("--game", "ricochet")
    for shots in ([port("T0")], [port("T0"), port("T1"), port("T0")]):
        newton.tap("New Game", *shots)
        newton.tap(*newton.round.puzzle.layout.balls, "Check")
        assert newton.leaders
        newton.tap("Close", "Custom...", "Show only the latest ray", "Close")
    newton = launch()
    newton.tap("Names")
    assert re.search(r"5 blocks 1 \S+ 1 5 blocks, memory 1 \S+ 3", newton.words)


def test_the_longest_name_of_a_board_fits_its_card(launch):
    launch().prefs.set(FROM_MEMORY, True)
    newton = launch("--code", code_of([divmod(place, 16) for place in range(20)], 16, 16, RICOCHET))
    newton.tap("Give Up", "Give Up", pause=0)
    newton.tap("Names", pause=0)
    assert "20 on 16\xd716, memory" in newton.words


@pytest.mark.parametrize("words", [RicochetWords, RicochetTeachingWords])
def test_ricochet_never_speaks_of_balls_or_markers(words):
    phrases = [each for each in (getattr(words, name) for name in dir(words)) if isinstance(each, Phrase)]
    sentences = re.sub(r"{.*?}", "", " ".join(sentence for phrase in phrases for sentence in phrase))
    assert len(phrases) > 30 and not re.search(r"ball|marker|shot|guess", sentences, re.IGNORECASE)


@pytest.mark.parametrize("side", range(4, 17))
def test_a_tick_shows_and_leaves_the_symbol_whole(launch, side):
    newton = launch("--code", code_of([(1, 1)], side, side))
    newton.tap(port("T3"))
    square = newton.square(port("T3"))
    size = _SYMBOLS[Pieces(Geometry(side, side).pitch)._size()]
    symbol = Rect(0, 0, size, size).move_to(center=square.center)
    around = square.inflate(0, 12)
    whole, before = newton.pixels(symbol), newton.pixels(around)
    newton.tap("Extras", "Prefs", "Tick the markers that my layout explains", "Close")
    changed = sum(was != now for was, now in zip(before[::3], newton.pixels(around)[::3], strict=True))
    assert newton.pixels(symbol) == whole and changed >= 8

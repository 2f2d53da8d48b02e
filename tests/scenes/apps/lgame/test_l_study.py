import random
import re
from collections import Counter

import pytest

from game.newton.ui import Tile
from game.rules.lgame.position import OPENING, LMove, LPosition, cells_in
from game.rules.lgame.round import STRIPED
from game.solver.lgame.play import best_moves
from game.solver.lgame.table import Value, solved
from tests.driver import LANGUAGES
from tests.helpers.l_game import play_best

WIN_IN_5 = "MMNOM.NOM.OO...."


def test_a_position_is_set_up_for_either_side_and_followed_to_its_end(launch):
    newton = launch("--game", "lgame")
    newton.tap("Study", "Set Up", "Clear", "Striped")
    newton.drag((0, 1), (0, 0), (2, 0))
    newton.tap("Black", (0, 3), (1, 3), (2, 3), "Done")
    assert "black squares don't make an L" in newton.words
    newton.tap((2, 2), "Discs", (0, 2), "Done")
    assert "two discs, not 1" in newton.words
    newton.tap((1, 2), "To move", "Striped", "Done")
    assert "Striped to move: a win in 5 moves." in newton.words
    newton.tap("Find", "Send", "Copy Code", "Close", "Watch")
    newton.wait(16)
    assert "Black is blocked" in newton.words and "step 9 of 9" in newton.words
    assert newton.clipboard.text == WIN_IN_5
    newton.tap("Find", "Paste", "Open")
    assert "Black to move: a win in 5 moves." in newton.words


def test_every_move_is_shown_with_its_value_and_can_be_played(launch):
    newton, position = launch("--code", WIN_IN_5), LPosition.parse(WIN_IN_5)

    def words_for(move):
        worth = solved().after(position, move)
        return f"{worth.value} {worth.moves or ''}".strip()

    seen = set()
    for place in range(len(position.places())):
        newton.tap("Moves")
        board = newton.buttons[place]
        moves = [move for move in position.moves() if move.piece == board.node.name.mover]
        assert board.node.label == words_for(max(moves, key=lambda move: solved().after(position, move).rank))
        newton.tap(board.rect)
        for mark in [each for each in newton.buttons if isinstance(each.node, Tile)]:
            newton.tap(mark.rect, pause=0.35)
            (move,) = newton.scene.line.moves
            assert mark.node.label.endswith(words_for(move))
            seen.add(move)
            newton.tap("Undo", *cells_in(move.piece), pause=0)
        newton.tap("Undo")
    assert seen == set(position.moves())


def test_another_line_replaces_the_rest_and_undo_brings_it_back(launch):
    newton = launch("--code", WIN_IN_5)
    newton.tap("Watch")
    newton.wait(16)
    line = newton.scene.line
    newton.tap("Overview", "1. Black", *cells_in(line.positions[1].places()[-1]))
    newton.drag(
        cells_in(line.positions[1].discs)[0],
        cells_in(0xFFFF & ~(line.positions[1].places()[-1] | line.positions[1].other | line.positions[1].discs))[-1],
    )
    assert len(newton.scene.line.moves) == 2
    newton.tap("Undo")
    assert (newton.scene.line, newton.scene.page) == (line, 1)


def test_watching_a_draw_comes_to_a_stop(launch):
    newton = launch("--code", str(OPENING))
    newton.tap("Watch")
    newton.wait(30)
    assert "for ever" in newton.words and "step 10 of 10" in newton.words


def test_the_board_keeps_its_position(launch):
    launch("--code", WIN_IN_5.lower())
    newton = launch()
    newton.tap("Study")
    assert str(newton.scene.position) == WIN_IN_5


def test_a_game_from_here_sets_no_record_and_leaves_the_real_one_waiting(against):
    newton = against("Perfect")
    newton.play_l(best_moves(solved(), newton.round.position)[0])
    game = newton.round
    newton.tap("Find")
    newton.type(WIN_IN_5)
    newton.tap("Open", "Play From Here", "Play")
    play_best(newton)
    assert "You win!" in newton.words and not newton.player.records.games["lgame"].tables
    newton.tap("Close", "Back to Your Game")
    assert newton.round == game and not newton.scene.sitting.saved.assisted


def test_the_newton_can_be_given_the_side_to_move(launch):
    newton = launch("--code", WIN_IN_5)
    newton.tap("Play From Here", "Against", "Perfect", "Your L", "Striped", "Play")
    assert newton.round.first == STRIPED and solved().verdict(newton.round.position).plies == 8


def test_studying_the_game_in_hand_counts_as_assist(against):
    newton = against("Perfect")
    newton.play_l(best_moves(solved(), newton.round.position)[0])
    newton.tap("Find", "Send", "Copy Code", "Paste", "Open")
    assert "sets no record" in newton.words and newton.player.shown.saved.assisted


@pytest.fixture
def atlas(launch):
    newton = launch("--game", "lgame")
    newton.tap("Study", "Atlas")
    return newton


def test_the_totals_are_the_tables(atlas):
    table = solved()
    values, plies = Counter(each.value for each in table.verdicts), Counter(each.plies for each in table.verdicts)
    expected = [f"stand in {len(table.numbers):,} ways", f"is {len(table.positions):,} positions"]
    expected += [f"Wins {values[Value.WIN]:,}", *(rf"in {n} moves? {plies[2 * n - 1]}" for n in range(1, 6))]
    expected += [f"Draws {values[Value.DRAW]:,}", f"Losses {values[Value.LOSS]}", f"blocked {plies[0]}"]
    expected += [rf"in {n} moves? {plies[2 * n]}" for n in range(1, 5)]
    assert re.search(".*".join(expected), atlas.words)


def test_the_boards_and_what_they_share_are_the_tables(atlas):
    lost = [str(each) for each in solved().positions if solved().verdict(each).value is Value.LOSS]
    blocked = {each for each in lost if not LPosition.parse(each).moves()}
    odd = {each for each in lost if all(each[place] != "N" for place in (1, 2, 4, 7, 8, 11, 13, 14))}
    cornered = [each for each in lost if "M" in each[0] + each[3] + each[12] + each[15]]
    central = [each for each in lost if (each[5:7] + each[9:11]).count("O") >= 2]
    assert (len(blocked), len(lost), len(odd), len(cornered)) == (15, 29, 4, 29)
    atlas.tap("Next page")
    for boards in (blocked, set(lost) - blocked, set(), odd):
        atlas.tap("Next page")
        assert {str(each.node.name) for each in atlas.buttons if isinstance(each.node, Tile)} == boards
        if boards:
            assert f"The {len(boards)} " in atlas.words
        else:
            figures = [len(cornered), len(central), len(lost) - len(odd)]
            assert re.findall(r"In (\d+) of 29", atlas.words) == [str(figure) for figure in figures]
    board = atlas.buttons[3]
    atlas.tap(board.rect)
    assert atlas.scene.position == board.node.name and "a loss in 4 moves" in atlas.words
    atlas.tap("Atlas")
    assert "Atlas 6 of 9" in atlas.words


def test_the_advice_holds_on_its_boards(atlas):
    sheets = atlas.canvas.assets.data("sheets/lgame-advice.json")
    _, door, cornered = (LPosition.parse(sheet["board"]) for sheet in sheets)
    (block,) = best_moves(solved(), door)
    atlas.tap("Overview", "Shut the door", *cells_in(block.piece))
    atlas.drag(*cells_in(door.discs & ~block.discs), *cells_in(block.discs & ~door.discs))
    assert "That wins in 1 move." in atlas.words
    assert solved().verdict(cornered).value is Value.DRAW
    atlas.tap("Next page")
    for piece in cornered.places():
        assert solved().after(cornered, LMove(piece, cornered.discs)).value is Value.LOSS
        atlas.tap(*cells_in(piece))
        assert "That loses" in atlas.words
        atlas.tap("Undo")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_words_for_every_value_fit_in_generated_positions(launch, language):
    newton, rng = launch("--language", language, "--code", WIN_IN_5), random.Random(1)
    position, verdicts = OPENING, {}
    for _ in range(3000):
        verdicts.setdefault((solved().verdict(position), len(position.places()) // 4), position)
        position = position.play(rng.choice(position.moves())) if position.moves() else OPENING
    for position in verdicts.values():
        newton.shell.open_finding(position)
        newton.settle()
        for place in (0, len(position.places()) - 1) if position.places() else ():
            newton.key("m")
            newton.tap(newton.buttons[place].rect, "Undo")
    assert len({verdict for verdict, _places in verdicts}) >= 9


def test_the_line_and_the_place_in_it_are_kept(launch):
    newton = launch("--code", WIN_IN_5)
    newton.tap("Watch")
    newton.wait(16)
    newton.tap("Up", "Up")
    words = newton.words
    newton.tap("Close")
    newton = launch()
    newton.tap("Study")
    assert "step 7 of 9" in words and newton.words == words


@pytest.mark.parametrize("ask", [lambda newton: newton.tap("Help"), lambda newton: newton.key("f1")])
def test_the_study_board_has_its_own_help(launch, ask):
    newton = launch("--code", WIN_IN_5)
    ask(newton)
    assert "Move for both sides" in newton.words


def test_the_atlas_counts_moves_and_squares_its_draws_with_what_others_quote(launch):
    newton = launch("--code", WIN_IN_5)
    newton.tap("Atlas", "Next page")
    assert all(figure in newton.words for figure in ("13 to 221", "88.9", "2,267 draws", "1,006 wins", "1,261 true"))


def test_redo_brings_back_a_move_that_was_undone(launch):
    newton = launch("--code", WIN_IN_5)
    newton.tap("Watch", pause=2)
    newton.tap("Stop")
    position = newton.scene.position
    newton.tap("Undo", "Undo", "Redo")
    newton.key("ctrl+y")
    assert newton.scene.position == position and "Redo" not in newton.labels


@pytest.mark.parametrize("turn", [str, lambda text: text[::-1]], ids=["as it is", "turned"])
def test_studying_any_waiting_game_through_find_counts_as_assist(against, turn):
    newton = against("Perfect")
    newton.play_l(best_moves(solved(), newton.round.position)[0])
    studied, newton.clipboard.text = newton.player.shown, turn(str(newton.round.position))
    newton.tap("Close", "New Game", "Find", "Paste", "Open")
    assert studied.saved.assisted and not newton.player.shown.saved.assisted


def test_a_game_that_waits_with_half_a_turn_is_charged_too(against):
    newton = against("Perfect")
    newton.drag((0, 2), (2, 2), (2, 3))
    newton.tap("Find", "Send", "Copy Code", "Paste", "Open")
    assert newton.player.shown.saved.assisted

"""The L game's Teach Me, and the reasons that Assist draws."""

from game.rules.lgame.position import LPosition, cells_in
from game.solver.lgame.play import best_moves
from game.solver.lgame.study import CORNERS
from game.solver.lgame.table import Value, solved
from scenes.apps.lgame.play.course import fault_in
from scenes.apps.lgame.play.why import LWhyScene


def test_each_page_is_done_with_the_pen_and_the_last_starts_a_game_against_casual(launch):
    newton = launch("--game", "lgame")
    newton.tap("Teach Me")
    for sheet in newton.scene.sheets:
        position = LPosition.parse(sheet["board"])
        move = next(each for each in position.moves() if not fault_in(sheet["goal"], position, each))
        assert "Right." not in newton.words
        newton.tap(
            *cells_in(move.piece), *cells_in(position.discs & ~move.discs), *cells_in(move.discs & ~position.discs)
        )
        assert "Right. Tap Next." in newton.words
        newton.tap("Next")
    newton.tap("Play")
    assert "Casual" in newton.words


def test_what_the_corners_page_teaches_is_in_the_table():
    table = solved()
    lost = [each for each, verdict in zip(table.positions, table.verdicts, strict=True) if verdict.value is Value.LOSS]
    assert lost and all(each.mover & CORNERS for each in lost)
    for position in table.positions[::40]:
        assert all(
            table.after(position, each).value is not Value.LOSS for each in position.moves() if not each.piece & CORNERS
        )


def test_why_draws_a_winning_reply_to_a_bad_move_and_every_place_left_by_a_good_one(launch):
    newton, table, position = launch("--game", "lgame"), solved(), LPosition.parse("MM.NMO.NMO..OO..")
    worths = set()
    for move in position.moves():
        scene, worth = LWhyScene(newton.scene.newton, table, position, 0, move), table.after(position, move).value
        worths.add(worth)
        if worth is Value.LOSS:
            assert scene.reply in best_moves(table, position.play(move)) and not scene.places
        else:
            assert [each.piece for each in scene.places] == list(position.play(move).places())
    assert {Value.LOSS, Value.DRAW} <= worths
    newton.tap("New Game", "Assist", "Assist", "More", "More", "Why?")
    assert f"The other L has {len(newton.scene.places)} places left." in newton.words

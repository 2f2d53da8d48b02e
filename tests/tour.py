"""A walk past every screen and slip. A test takes it, and so does the contact sheet in docs/."""

import random

from pygame import Rect

from game.rules import BLACK_BOX, RICOCHET, Setup
from game.rules.codes.challenge import Challenge, signed
from game.rules.grid import cells_of, most_balls
from game.rules.short_code import grouped
from game.saves.document import pack
from game.saves.members import Member
from game.saves.ray_prefs import BLACK_BOX_SETUP
from game.solver.lgame.play import best_moves
from game.solver.lgame.table import solved
from tests.driver import BALLS, code_of, port
from tests.helpers.backups import zip_of
from tests.tour_together import SHOTS, for_two, household, sandbox

_BACKUP = {
    "backup.json": pack("backup", {"made": "1993-08-01T10:10:00", "saves": 2}),
    "players/a/player.json": Member(1, "a", "Zo\xeb").record[1],
    "players/a/notes/torn.json": "{",
}


def a_result(number):
    result = Challenge(number % 5 > 0, number, 800 - 19 * number, 41 * number, number % 4 == 0)
    return signed(
        f"{'9EGH9-Q7Q64' if number % 9 else 'X00H9-YHV3F'} {result.tag}", "Wim" * (number % 5 + 1) + str(number)
    )


def help_sheets(newton):
    newton.tap("Help")
    for page in newton.scene.page_titles():
        yield f"help: {page}"
        if "Next page" in newton.labels:
            newton.tap("Next page")
    newton.tap("Close")


def black_box(launch):
    newton = launch()
    yield newton, "start"
    newton.tap("Custom...")
    yield newton, "custom"
    newton.tap("Rows")
    yield newton, "picker"
    newton = launch("--code", code_of())
    newton.tap(*SHOTS, (1, 2), (3, 5), (6, 2))
    newton.drag(port("T7"), (3, 7))
    newton.hold((5, 4))
    newton.hold((5, 4))
    yield newton, "play"
    newton.press(port("R2"))
    yield newton, "preview"
    newton.up(newton.point(port("R2")))
    for target, name, back in (
        ("Guess", "too few", "Close"),
        ("Give Up", "give up", "Close"),
        ("Clock", "pause", "Go On"),
    ):
        newton.tap(target)
        yield newton, name
        newton.tap(back)
    newton.tap("Send", "Print Puzzle")
    yield newton, "print asks"
    newton.tap("Close")
    newton.tap("Assist")
    yield newton, "assist asks"
    newton.tap("Assist")
    yield newton, "assist finds a mistake"
    newton.tap("More")
    yield newton, "the mistake"
    newton.tap("Do It")
    yield newton, "where to look"
    newton.tap("More")
    yield newton, "a hint's picture"
    newton.tap("Why?")
    yield newton, "why"
    newton.tap(min(newton.scene.settled))
    yield newton, "what if a ball were here"
    newton.tap("Close", "Up", "Other")
    yield newton, "other help"
    newton.tap("Shades of chance")
    yield newton, "shades"
    newton.tap("Other", "Could another layout fit?", "More")
    yield newton, "another layout"
    newton.tap("Close", (6, 2), (7, 5), "Guess")
    yield newton, "doubt"
    newton.tap("Guess")
    yield newton, "lost"
    newton.tap("Review")
    yield newton, "review the guess"
    newton.tap("Next page")
    yield newton, "review"
    newton.tap("Next page")
    yield newton, "a layout that fitted"
    newton.tap("Overview", "Shot 5")
    yield newton, "a better shot"
    newton.tap("Solution", "Next page")
    yield newton, "solution"
    newton.tap("Close", "Close", "Close")
    yield newton, "home, later"
    for _ in range(3):
        newton.tap("New Game", *newton.player.prefs[BLACK_BOX_SETUP].ports[:20:2])
        newton.tap(*newton.round.puzzle.layout.balls, "Guess")
    newton.tap("New Game", *SHOTS, "Close")
    yield newton, "home, with a game waiting"
    newton.tap("New Game", port("T0"), "Close")
    yield newton, "home, with two"
    newton.tap("Today's Game", port("T0"), "Close", "For Two", "Play", "Ready", (0, 0), "Close", "3 more waiting")
    yield newton, "waiting games"
    newton.tap(newton.buttons[3].rect)
    newton.tap(*newton.round.puzzle.layout.balls, "Guess")
    yield newton, "won"
    newton.tap("Details")
    yield newton, "details"
    newton.tap("Close")
    for icon in ("Names", "Dates", "Find", "Extras"):
        newton.tap(icon)
        yield newton, icon.lower()
    newton.clipboard.text = "\n".join(map(a_result, range(1, 30)))
    newton.tap("Find", "Paste")
    yield newton, "which puzzle"
    newton.tap(newton.labels[0])
    yield newton, "who did best"
    newton.tap("Close", "Names", "Recent Games")
    yield newton, "recent games"
    newton.tap("Close", "Close", "Extras", "Prefs")
    yield newton, "prefs"
    newton.tap("Back Up")
    yield newton, "backed up"
    newton.tap("Close", "Restore")
    yield newton, "nothing to restore"
    newton.tray.files = {"newton.zip": zip_of(_BACKUP)}
    newton.tap("Close", "Restore")
    yield newton, "the same person"
    newton.tap("No")
    yield newton, "restore"
    newton.tap("Close")
    newton.tap("Screen", "Light on dark", "Bold lines and symbols", "Close")
    yield newton, "dark and bold"
    newton.hold(Rect(60, 262, 60, 8))
    yield newton, "large type"
    newton.tap("Close", "Extras", "Prefs", "Screen", "Classic", "Bold lines and symbols", "Close", "Undo")
    yield newton, "banner"
    newton.shell.on_error(ZeroDivisionError("as an example"))
    newton.wait(1)
    yield newton, "error"


def black_box_help(launch):
    newton = launch()
    for name in help_sheets(newton):
        yield newton, name
    newton.tap("Help", "Overview")
    yield newton, "list of pages"
    newton.key("escape")
    newton.tap("Teach Me")
    yield newton, "teach me"
    newton.tap("Go On")
    yield newton, "a first game"
    newton.tap(port("T0"))
    newton.drag(port("T0"), (2, 0))
    newton.tap(port("T3"), port("L1"), (2, 3))
    newton.hold(port("L1"))
    newton.tap(port("B5"))
    yield newton, "a first game, later"
    newton.tap((5, 4), (4, 2), "Guess")
    yield newton, "a first win"
    newton.tap("Next")
    yield newton, "par and review"
    newton.tap("Next")
    yield newton, "a lesson"
    newton.tap("Next", "Next", "Next")
    yield newton, "an exercise"
    newton.tap((3, 3))
    yield newton, "a wrong answer"
    newton.tap("Next", "Next", "Next")
    yield newton, "a lesson's end"
    newton.tap("Close")
    yield newton, "home, on the course"
    newton.tap("Teach Me", "Practise", (0, 0), "Give Up", "Give Up")
    yield newton, "a step lost"
    newton.tap("Another")
    newton.tap("Pencil", *newton.round.puzzle.layout.balls)
    yield newton, "the pencil"
    newton.tap("Guess")
    yield newton, "a step won"
    newton.tap("Close", "2", "Puzzles")
    yield newton, "grades"
    newton.tap("Make Your Own", "Extras", "Black Box", "Puzzles", "Easy")
    yield newton, "rays given"


def climbing(launch):
    newton = launch("--code", code_of())
    newton.tap("Close", "Puzzles", "Next Puzzle")
    newton.tap(*newton.round.puzzle.layout.balls, "Guess")
    yield newton, "a solve"
    newton.tap("Another", "Assist")
    yield newton, "the cost of help"
    newton.tap("Assist", "More", "Give Up", "Give Up")
    yield newton, "a solve lost"
    newton.tap("Close", "Puzzles", "Medium")
    newton.tap(*newton.round.puzzle.layout.balls, "Guess")
    yield newton, "up"
    newton.tap("Another", "Give Up", "Give Up")
    yield newton, "down"
    newton.tap("Close", "Today's Game")
    newton.tap(*SHOTS, *newton.round.puzzle.layout.balls, "Guess", "Close", "Puzzles")
    yield newton, "the ladder"
    newton.tap("Close", "Names")
    newton.wait(1)
    yield newton, "the climb"
    newton = launch("--code", "BZSK78941MJRW06V70")
    newton.tap("Assist", "Assist", "More", "Do It", "More", "Do It")
    yield newton, "a crux"
    newton.tap("More")
    yield newton, "a route that is ruled out"
    newton.tap("Next", "Next")
    yield newton, "the route that is left"
    newton.tap("Close", port("L1"), (0, 2))
    yield newton, "a pinned ray"
    newton.tap((7, 0))
    yield newton, "markers that don't fit"
    newton.tap("Give Up", "Give Up", "Review")
    yield newton, "where the crux was"
    newton.tap("Close", "Close", "Help", "Teach Me", "Routes", "Next", "Next", port("L3"), "Pencil", (1, 0), (4, 2))
    yield newton, "a route in pencil"


def a_stranger(launch):
    newton = launch("--code", f"{grouped(code_of())} [1/12/650/100/0] \xabMaximiliana\xbb")
    yield newton, "a friend's link"
    newton.tap("Teach Me", "Skip", *SHOTS)
    yield newton, "a friend's board"
    newton.tap(*BALLS, "Guess")
    yield newton, "who won"
    newton.tap("Details")
    yield newton, "details of a challenge"
    for code in (code_of([*BALLS, (9, 8)], 10, 10, RICOCHET), "BZSK78941MJRW06V70"):
        yield launch("--code", f"{code} [0/12/0/100/1]"), "another link"


def ricochet(launch):
    newton = launch("--game", "ricochet")
    yield newton, "ricochet"
    newton.tap("Custom...")
    yield newton, "settings"
    newton.tap("Close")
    for name in help_sheets(newton):
        yield newton, name
    newton = launch("--code", code_of([*BALLS, (9, 8)], 10, 10, RICOCHET))
    newton.tap(*SHOTS[:3], port("B7"), port("L9"), port("R4"), (1, 2), (4, 4))
    yield newton, "ricochet in play"
    newton.tap("Check", "Check")
    yield newton, "ricochet lost"
    newton.tap("Names")
    yield newton, "ricochet's card"


def sizes(launch):
    for rules in (BLACK_BOX, RICOCHET):
        for rows, cols in ((4, 4), (5, 12), (16, 16)):
            setup = Setup(rules, rows, cols, most_balls(rows, cols) // 3 + 1)
            balls = random.Random(4).sample(cells_of(rows, cols), setup.balls)
            newton = launch("--code", code_of(balls, rows, cols, rules))
            newton.tap(*setup.ports[:-2], *balls[:2], pause=0)
            newton.wait(1)
            yield newton, f"{rules.name} {rows} by {cols}"


def l_game(launch):
    newton = launch("--game", "lgame")
    yield newton, "l game"
    for name in help_sheets(newton):
        yield newton, name
    newton.tap("Teach Me")
    for page in newton.scene.page_titles():
        yield newton, f"l course: {page}"
        newton.tap("Next" if "Next" in newton.labels else "Close")
    newton.tap("New Game")
    newton.drag((0, 2), (2, 2), (2, 3))
    newton.tap((0, 0))
    yield newton, "a turn"
    newton.tap((1, 0), "Done", pause=0.9)
    yield newton, "the Newton moves"
    newton.wait(1)
    newton.tap("Assist", "Assist", "More")
    yield newton, "l assist"
    newton.tap("More", "Why?")
    yield newton, "l why"
    newton.tap("Close")
    newton.tap("Give Up", "Give Up", "Close", "For Two")
    yield newton, "l game for two"
    newton.tap("Close", "Puzzles")
    yield newton, "puzzles"
    newton.tap("3")
    newton.play_l(best_moves(solved(), newton.round.position)[0])
    yield newton, "solved"
    newton.tap("Puzzles", "4")
    newton.play_l(
        next(m for m in newton.round.position.moves() if m not in best_moves(solved(), newton.round.position))
    )
    yield newton, "not solved"
    newton.tap("Review", "The Mistake")
    yield newton, "l review"
    newton.tap("Next page")
    yield newton, "a better move"
    newton.tap("Close", "Try Again")
    newton.play_l(
        next(m for m in newton.round.position.moves() if m not in best_moves(solved(), newton.round.position))
    )
    newton.tap("Undo")
    yield newton, "practice offered"
    newton.tap("Close", "Names")
    yield newton, "l card"


def l_study(launch):
    newton = launch("--code", "MMNOM.NOM.OO....")
    yield newton, "study"
    for name in help_sheets(newton):
        yield newton, name
    newton.tap("Moves")
    yield newton, "places for the L"
    newton.tap(newton.buttons[0].rect)
    yield newton, "squares for a disc"
    newton.key("g")
    newton.tap("Undo")
    yield newton, "redo on the study board"
    newton.tap("Play From Here", "Your L", "Striped")
    yield newton, "play from here"
    newton.tap("Close", "Set Up", (3, 3), "Done")
    yield newton, "set up"
    newton.tap("Close", "Redo", "Atlas")
    for page in newton.scene.page_titles():
        yield newton, f"atlas: {page}"
        newton.tap("Down")


WALKS = (black_box, black_box_help, climbing, a_stranger, for_two, ricochet, sizes, l_game, l_study, sandbox, household)

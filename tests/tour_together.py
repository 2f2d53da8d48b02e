"""The tour's walks past the screens for several people: a match, making a puzzle, and the household."""

from pygame import Rect

from tests.driver import BALLS, port

SHOTS = [port(name) for name in ("T0", "T1", "T2", "B4", "T7", "L3", "R6")]


def for_two(launch):
    launch("--player", "W" * 16)
    newton = launch("--player", "Ann")
    newton.tap("For Two")
    newton.tap(newton.labels[1])
    newton.tap(newton.labels[1])
    yield newton, "for two"
    newton.tap("Play")
    yield newton, "hand over"
    newton.tap("Ready", *BALLS[:3])
    yield newton, "hiding"
    newton.tap(BALLS[3], "Hide", "Ready", *SHOTS, *BALLS[1:])
    yield newton, "seeking"
    newton.tap("Give Up", "Give Up")
    yield newton, "a count"
    newton.tap("Go On", "End Match", "Close", "Ready", *BALLS, "Hide", "Ready", "Assist", "Give Up", "Give Up", "Go On")
    yield newton, "both counts"


def sandbox(launch):
    newton = launch()
    newton.tap("Extras", "Sandbox", (6, 1), port("T3"))
    yield newton, "sandbox"
    newton.tap("Help")
    yield newton, "sandbox help"
    newton.tap("Close", "Hide")
    yield newton, "hide"
    newton.tap(port("T2"), port("L1"))
    yield newton, "too few rays"
    newton.tap("Just Enough", "Send")
    yield newton, "a puzzle, and Send"
    newton.tap("Print Worksheet...")
    yield newton, "worksheet"
    newton.tap("Close", "Send", "Print Puzzle")
    yield newton, "printed"
    newton.tap("Close", "Close", "Clear", (0, 0), (0, 2), (7, 2), "Hide")
    yield newton, "a twin"
    newton.tap("Just Enough")
    newton.tap("Close", "Size")
    yield newton, "sandbox size"
    newton.tap("Close", "Find")
    newton.type("4qt1-y4j1")
    newton.tap("Open")
    yield newton, "a typo"
    newton.tap("Close")
    newton.key("right", "right", "down")
    yield newton, "keys"


def household(launch):
    newton = launch("--game", "notepad")
    newton.write("2 BALLS", [Rect(10 + 26 * place, 136, 26, 30) for place in range(7)])
    newton.stroke([(8, 230), (232, 232)])
    yield newton, "notepad"
    newton.tap("Overview")
    yield newton, "notes"
    newton.tap("Close", Rect(216, 112, 22, 20), "Overview", "Bin", "Empty the Bin")
    yield newton, "the bin"
    newton.tap("Close", Rect(20, 40, 1, 1), "Help")
    yield newton, "notepad help"
    newton.tap("Close", "Find")
    newton.write("9EGH9Q7Q69")
    yield newton, "a mended code"
    newton.tap(newton.scene.field.boxes.boxes[2])
    yield newton, "other readings"
    newton.key("escape")
    newton.tap("Keys")
    yield newton, "on-screen keys"
    newton.tap("Names")
    yield newton, "one player"
    newton.tap("Add a Player")
    newton.write("WILHELMINA WWWWW")
    yield newton, "a new player"
    newton.tap("Add")
    yield newton, "the next player"
    newton.tap("Close", "WILHELMINA WWWWW", "Names", "change")
    yield newton, "rename"
    newton.tap("Remove")
    yield newton, "remove"
    newton.tap("Remove", "Removed Players", "erase")
    yield newton, "removed players"
    newton.tap("Close", "bring back", "Next page")
    yield newton, "everyone"
    for game in range(3):
        newton.tap("Game")
        newton.tap(newton.labels[game], "Compare")
        for contest in newton.labels[-2:]:
            newton.tap(contest, "Compare")
        newton.key("escape")
    yield newton, "everyone at the l game"
    newton.tap("Extras", "L Game", "For Two", "Striped")
    yield newton, "partner"
    newton.tap(newton.labels[1])
    yield newton, "tally"
    newton.tap("Play")
    newton.lose_l()
    yield newton, "a game for two"

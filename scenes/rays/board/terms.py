"""The sentences that name a ball, a marker or a shot. Ricochet has other words for those."""

from game.newton.ui import Phrase
from game.rules.moves import RayRefusal
from scenes.kit.text.refusals import Refusals


class Words:
    title = Phrase("Black Box")
    tagline = Phrase("Fire rays. Watch where they go. Find the balls.")
    to_hide = Phrase("Balls to hide")
    guess = Phrase("Guess")
    ball = Phrase("ball")
    balls = Phrase("{count} ball", "{count} balls")
    shots = Phrase("{count} shot", "{count} shots")
    came_out = Phrase("That ray came out at the matching marker.")
    try_it = Phrase("Try it: tap an edge square, or drag a ball.")

    # In play
    placed = Phrase("{placed} of {hidden} placed")
    find = Phrase("Find {count} ball.", "Find {count} balls.")
    to_go = Phrase("{count} ball to go.", "{count} balls to go.")
    too_many = Phrase("{count} ball more than are hidden.", "{count} balls more than are hidden.")
    all_placed = Phrase("All placed. Hold an edge square to test them, or tap Guess.")
    all_fit = Phrase("All placed, and they fit every marker.\nTap Guess when you are sure.")
    misfits = Phrase(
        "All placed, but the highlighted marker doesn't fit. Tap it to see its ray.",
        "All placed, but the highlighted markers don't fit. Tap one to see its ray.",
    )
    how_to_lift = Phrase("Tap a ball to lift it, or drag it.")
    shot_stays = Phrase("A shot stays.\nUndo again to lift the outlined ball.")
    shot_stays_mark = Phrase("A shot stays.\nUndo again to take back your last mark.")
    pinned = Phrase("Pinned: this ray follows your balls.\nTap its marker again to unpin it.")
    preview = Phrase("A test: among the balls you placed,\na ray would go this way.")
    give_up = Phrase("Give up, and see where the balls are?")
    doubt = Phrase("Your balls don't fit this marker.\nGuess anyway?")
    doubt_and_count = Phrase("You placed {placed} of {hidden}, and they don't fit this marker. Guess anyway?")
    refuted = Phrase("Not yet: your balls don't fit the highlighted marker. Play on.")
    miscounted = Phrase(
        "Not yet: the box hides {count} ball. Play on.", "Not yet: the box hides {count} balls. Play on."
    )
    guess_anyway = Phrase(
        "You have placed {placed} of {count} ball.\nGuess anyway?",
        "You have placed {placed} of {count} balls.\nGuess anyway?",
    )

    # Afterwards
    found = Phrase("You found {found} of {count} ball.", "You found {found} of {count} balls.")
    placed_too_many = Phrase("You placed too many.")
    ranked = Phrase("Your {place} with {count} ball.", "Your {place} with {count} balls.")
    shot_page = Phrase("Shot {shot}")
    par = Phrase("Assist would need {count} shot.", "Assist would need {count} shots.")
    certain_after = Phrase("Certain after shot {shot} of {shots}.")
    certain_by = Phrase("Certain by shot {shot} of {shots}.")
    twin = Phrase("With the outlined balls instead, every ray ends the same way. Either layout wins.")
    against_par = Phrase("Shots against par")

    # Setting a board up
    balls_label = Phrase("Balls")
    shots_label = Phrase("Shots")
    balls_on = Phrase("{count} ball on {rows}\xd7{cols}", "{count} balls on {rows}\xd7{cols}")
    hides_up_to = Phrase("This size can hide up to {most} balls.")
    hides_from_one = Phrase("This size can hide from 1 to {most} balls.")
    sandbox = Phrase("Tap to place a ball, and drag it about. Tap a marker to follow its ray.")


class RicochetWords(Words):
    title = Phrase("Ricochet")
    tagline = Phrase("Find the hidden blocks in the fewest tries.")
    to_hide = Phrase("Blocks to hide")
    guess = Phrase("Check")
    ball = Phrase("block")
    balls = Phrase("{count} block", "{count} blocks")
    shots = Phrase("{count} try", "{count} tries")
    came_out = Phrase("That ray left by the matching solid lamp.")
    try_it = Phrase("Try it: tap an edge square, or drag a block.")

    placed = Phrase("{placed} of {hidden} marked")
    find = Phrase("Find {count} block.", "Find {count} blocks.")
    to_go = Phrase("{count} block to go.", "{count} blocks to go.")
    too_many = Phrase("{count} block more than are hidden.", "{count} blocks more than are hidden.")
    all_placed = Phrase("All marked. Check ends the game, so first hold an edge square to test them.")
    all_fit = Phrase("All marked, and they fit every lamp.\nTap Check when you are sure.")
    misfits = Phrase(
        "All marked, but the highlighted lamp doesn't fit. Tap it to see its ray.",
        "All marked, but the highlighted lamps don't fit. Tap one to see its ray.",
    )
    how_to_lift = Phrase("Tap a block to lift it, or drag it.")
    shot_stays = Phrase("A try stays.\nUndo again to lift the outlined block.")
    shot_stays_mark = Phrase("A try stays.\nUndo again to take back your last mark.")
    pinned = Phrase("Pinned: this ray follows your blocks.\nTap its lamp again to unpin it.")
    preview = Phrase("A test: among the blocks you marked,\na ray would go this way.")
    give_up = Phrase("Give up, and see where the blocks are?")
    doubt = Phrase("Your blocks don't fit this lamp.\nCheck anyway?")
    doubt_and_count = Phrase("You marked {placed} of {hidden}, and they don't fit this lamp. Check anyway?")
    refuted = Phrase("Not yet: your blocks don't fit the highlighted lamp. Play on.")
    miscounted = Phrase(
        "Not yet: the box hides {count} block. Play on.", "Not yet: the box hides {count} blocks. Play on."
    )
    guess_anyway = Phrase(
        "You have marked {placed} of {count} block.\nCheck anyway?",
        "You have marked {placed} of {count} blocks.\nCheck anyway?",
    )

    found = Phrase("You found {found} of {count} block.", "You found {found} of {count} blocks.")
    placed_too_many = Phrase("You marked too many.")
    ranked = Phrase("Your {place} with {count} block.", "Your {place} with {count} blocks.")
    shot_page = Phrase("Try {shot}")
    par = Phrase("Assist would need {count} try.", "Assist would need {count} tries.")
    certain_after = Phrase("Certain after try {shot} of {shots}.")
    certain_by = Phrase("Certain by try {shot} of {shots}.")
    twin = Phrase("With the outlined blocks instead, every ray ends the same way. Either layout wins.")
    against_par = Phrase("Tries against par")

    balls_label = Phrase("Blocks")
    shots_label = Phrase("Tries")
    balls_on = Phrase("{count} block on {rows}\xd7{cols}", "{count} blocks on {rows}\xd7{cols}")
    hides_up_to = Phrase("This size can hide up to {most} blocks.")
    hides_from_one = Phrase("This size can hide from 1 to {most} blocks.")
    sandbox = Phrase("Tap to place a block, and drag it about. Tap a lamp to follow its ray.")


RAY_REFUSALS: Refusals = {
    RayRefusal.ALREADY_FIRED: Phrase("That edge square has its marker already."),
    RayRefusal.RAYS_ARE_GIVEN: Phrase("No more rays: these are all that you need."),
    RayRefusal.NO_BALL_LEFT: Phrase("No ball is left to place. Lift one first."),
    RayRefusal.SQUARE_TAKEN: Phrase("That square is taken."),
    RayRefusal.NO_CHANGE: Phrase("Nothing to change there."),
    RayRefusal.PENCIL_OUT_OF_TURN: Phrase("Keep what you pencilled, or discard it."),
    RayRefusal.NO_MARK_TO_UNDO: Phrase("No mark to undo. What is fired stays fired."),
}

"""What the page says before there is a Python to say it. The build writes these into it, in every language."""

from game.newton.ui import Phrase

WORDS = {
    "starting": Phrase("Starting the Newton..."),
    "turn": Phrase("Two stars: a ray went in, turned away from a ball, and came out."),
    "hit": Phrase("Grey: a ray hit a ball."),
    "back": Phrase("U-turn: a ray came back."),
    "again": Phrase("Try Again"),
    "network": Phrase("Part of the game did not arrive. Check the connection."),
    "browser": Phrase("This browser can't run the game. It may be too old, or short of memory."),
    "crash": Phrase("Sorry, something went wrong."),
}

"""What the page says before there is a Python to say it. The build writes these into it, in every language."""

from game.newton.ui import Phrase

WORDS = {
    "starting": Phrase("Starting the Newton..."),
    "again": Phrase("Try Again"),
    "network": Phrase("Part of the game did not arrive. Check the connection."),
    "browser": Phrase("This browser can't run the game. It may be too old, or short of memory."),
    "crash": Phrase("Sorry, something went wrong."),
}

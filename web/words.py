"""What the page says before there is a Python to say it. The build writes these into it, in every language."""

from game.newton.ui import Phrase

WORDS = {
    "starting": Phrase("Starting the Newton..."),
    "turn": Phrase("Two alike: a ray went in and out. It turns away from hidden balls."),
    "hit": Phrase("A grey marker: the ray hit a ball."),
    "back": Phrase("A U-turn: the ray came back."),
    "again": Phrase("Try Again"),
    "network": Phrase("Part of the game did not arrive. Check the connection."),
    "browser": Phrase("This browser can't run the game. It may be too old, or short of memory."),
    "crash": Phrase("Sorry, something went wrong."),
}

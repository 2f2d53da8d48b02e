"""Ink for the Notepad."""

HIGH, LOW = [(30, 150), (60, 160), (90, 150)], [(30, 260), (90, 270)]
TO_THE_NOTEPAD = ("Close", "Close", "Close")  # a game, its home, and Extras
ACROSS = [(8, 210), (120, 214), (232, 211)]


def strokes(newton):
    book = newton.player.notebook
    return [len(book.note(place, newton.clock.now()).strokes) for place in range(len(book))]


def go_to(newton, app):
    """As from Extras, which leaves a game as it is."""
    newton.shell.open_app(app)
    newton.wait(0.5)

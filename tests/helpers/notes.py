"""Ink for the Notepad."""

HIGH, LOW = [(30, 150), (60, 160), (90, 150)], [(30, 260), (90, 270)]
ACROSS = [(8, 210), (120, 214), (232, 211)]


def strokes(newton):
    book = newton.player.notebook
    return [len(book.note(place, newton.clock.now()).strokes) for place in range(len(book))]

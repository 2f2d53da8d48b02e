"""Asking Assist, through the pen."""


def assist_of(newton):
    return newton.scene.assist_card.assist


def ask_for(newton, topic, pause=0.5):
    newton.tap("Other", topic, pause=pause)


def overlay_of(newton):
    return assist_of(newton).slide.overlay


def follow_assist(newton):
    """Taps only More and Do It, until they are gone. No hint takes more than one of each."""
    newton.tap("Assist", "Assist")
    while "More" in newton.labels:
        newton.tap("More", "Do It", pause=0.31)
    assert newton.words.endswith(("Tap Guess to finish.", "Tap Check to finish."))
    newton.tap(newton.scene.style.words.guess())

"""newton-blackbox. Programs import `newton_blackbox.game.rules` and `newton_blackbox.game.solver`."""


def run() -> int:
    """The console script. The game's modules import each other by their top-level names."""
    import sys
    from pathlib import Path

    sys.path.insert(0, str(Path(__file__).parent))
    from main import main

    return main()

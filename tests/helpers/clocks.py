from datetime import datetime, timezone

from game.newton.host.clock import FakeClock


def clock_at(*moment):
    return FakeClock(datetime(*moment, tzinfo=timezone.utc))

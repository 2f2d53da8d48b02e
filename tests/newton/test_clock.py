import time

from game.newton.host.clock import SystemClock


def test_time_asleep_does_not_count(monkeypatch):
    readings = iter([100, 100, 100.25, 112.25, 112.5, 113.5])
    monkeypatch.setattr(time, "perf_counter", lambda: next(readings))
    clock = SystemClock()
    start = clock.seconds()
    counted = [clock.seconds() - start for _ in range(4)]
    monkeypatch.undo()
    assert counted == [0.25, 0.25, 0.5, 1.5]

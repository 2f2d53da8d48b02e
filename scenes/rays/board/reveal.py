"""A finished round's board: the judged balls, and the rays' true paths."""

from collections.abc import Mapping

from game.newton.drawing import effects
from game.newton.ui import Newton, Sound
from game.rules.grid import Cell, Port
from game.rules.rays import all_clues, marked_ports
from game.rules.round import Round
from game.rules.score import Judgement, judge

from .geometry import Geometry
from .picture import Picture
from .pieces import Judged, Marker

_PARADE_SECONDS, _PARADE_FRAMES = 1.2, 12  # for each ray


def judged_balls(judgement: Judgement) -> dict[Cell, Judged]:
    return dict.fromkeys(judgement.wrong, Judged.WRONG) | dict.fromkeys(judgement.missed, Judged.MISSED)


class Reveal:
    def __init__(self, round_: Round, newton: Newton) -> None:
        self.judgement, self._newton, self._began = judge(round_), newton, newton.clock.seconds()
        # A twin is shown as the player placed it.
        self._layout = round_.placed if self.judgement.won else round_.puzzle.layout
        self._fired = list(round_.clues)
        marked = marked_ports(round_.clues)
        self._order = self._fired + [port for port in all_clues(round_.setup.rules, self._layout) if port not in marked]
        self._pinned: Port | None = None

    def celebrate(self, geometry: Geometry) -> None:
        if self.judgement.won:
            self._newton.play(Sound.WIN)
            for ball in self.judgement.found:
                self._newton.animate(effects.burst(geometry.centre(ball), geometry.pitch // 2))

    def pin(self, port: Port) -> None:
        """Show this ray until it, or another, is tapped."""
        self._pinned = None if port == self._pinned else port

    def parade(self) -> tuple[Port | None, float]:
        """After a win: the ray being inked, and how much of it."""
        if not self.judgement.won or self._pinned or self._newton.is_still:
            return None, 1
        turn, frame = divmod(
            int((self._newton.clock.seconds() - self._began) / _PARADE_SECONDS * _PARADE_FRAMES), _PARADE_FRAMES
        )
        return self._order[turn % len(self._order)], min(1, (frame + 1) / (0.6 * _PARADE_FRAMES))

    def picture(self, markers: Mapping[Port, Marker], pressed: Port | None) -> Picture:
        judgement, (inked, share) = self.judgement, self.parade()
        return Picture(
            self._layout,
            markers,
            grey_rays=self._fired if judgement.won else (),
            inked_ray=inked,
            inked_share=share,
            shown_ray=pressed or self._pinned,
            judged=judged_balls(judgement),
            is_final=True,
            is_parading=True,
        )

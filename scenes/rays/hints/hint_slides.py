"""A hint as slides: first where to look, then one picture and the one thing to do."""

from functools import partial

from game.newton.ui import _, lines, ngettext
from game.rules.grid import Cell
from game.rules.marks import Marks
from game.rules.moves import Erase, Fire, Move, Settle, ToggleBall
from game.solver.assist.evidence import Evidence
from game.solver.assist.hints import Answer, Hint, Shot, SureBall, proof_of
from game.solver.assist.mistakes import Clash, WrongMark
from game.solver.layouts.squares import Squares

from ..board.overlay import Overlay
from .glance_slides import glance_slides
from .proof_slides import stage_slide
from .route_slides import route_slides
from .sentences import LESSONS
from .slides import Illustrator, Proof, Slide


def too_many() -> Slide:
    return Slide(_("Too many layouts to tell."), _("Assist can't weigh them all. Find out more, then ask again."))


class HintSlides:
    """Makes slides for one position: the player's `marks`, of which those in `sound` are certain."""

    def __init__(self, art: Illustrator, evidence: Evidence, marks: Marks, sound: Squares) -> None:
        self._art, self._words, self._evidence, self._marks, self._sound = art, art.words, evidence, marks, sound

    def slides(self, hint: Hint) -> list[Slide]:
        match hint:
            case WrongMark():
                return self._wrong_mark(hint)
            case Clash(cells):
                text = _("Any of them may be the wrong one.\nDo It takes back the newest.")
                return [
                    Slide(_("Your marks can't all be right."), _("Tap More to see which.")),
                    Slide(_("These can't all be right."), text, Overlay(cells), self._taking_back(cells[0])),
                ]
            case SureBall():
                return self._sure_ball(hint)
            case Shot():
                return self.shot(hint, self._words.none_certain() if hint.is_none_certain else too_many().heading)
            case Answer():
                return self._answer(hint)
        return [too_many()]

    def _proof(self, goal: Squares) -> Proof:
        return Proof(goal, partial(proof_of, self._evidence, self._sound, goal))

    def _taking_back(self, cell: Cell) -> Move:
        return ToggleBall(cell) if cell in self._marks.layout.balls else Erase((cell,))

    def _among(self, balls: frozenset[Cell], overlay: Overlay) -> Overlay:
        """An overlay with the player's marks, less any other ball that lies by a ray and so would seem to matter."""
        paths = ((*ray.path, ray.next_square) for ray in (*overlay.rays, *overlay.wrong_rays, *overlay.grey_rays))
        near = {(row + down, col + right) for path in paths for row, col in path for down, right in _AROUND}
        covered = near.union(overlay.tried, overlay.cleared, *overlay.bands)
        kept = balls | self._marks.layout.balls - covered
        return overlay._replace(marks=Marks(self._art.setup.layout(kept), self._marks.notes_in_view))

    def _wrong_mark(self, hint: WrongMark) -> list[Slide]:
        """It supposes no ball, since any that came near would give the answer away."""
        art, words, (cell, spoilt) = self._art, self._words, hint
        mark = Squares(frozenset({cell}))
        first, heading, reason = words.a_ball_is_wrong(), words.this_ball_is_wrong(), words.spoilt
        if cell not in self._marks.layout.balls:
            mark, first, heading = mark.opposite, _("A hatched square isn't empty."), _("This square isn't empty.")
            reason = words.lacking
        balls = self._sound.balls | mark.balls
        text = reason(len(spoilt)) if spoilt else _("No layout that fits agrees with your mark.")
        wrong_rays = art.rays(art.going_wrong(spoilt, balls), balls)
        overlay = self._among(balls, Overlay((*art.ends_of(*spoilt), cell), wrong_rays=wrong_rays))
        return [
            Slide(first, _("Tap More to see where it goes wrong.")),
            Slide(heading, text, overlay, self._taking_back(cell), proof=self._proof(mark.opposite)),
        ]

    def _sure_ball(self, hint: SureBall) -> list[Slide]:
        words, ring, known = self._words, hint.balls, self._sound.balls
        proof: Proof | None = self._proof(Squares(ring))
        new = sorted(ring - self._marks.layout.balls)
        move = Settle(balls=(*new,)) if len(new) > 1 else ToggleBall(new[0])
        if hint.glance and hint.glance.routes:
            first, *pages = route_slides(self._art, hint.glance, self._sound)
            *wrong, last = (page._replace(move=move) for page in pages)
            return [first, *wrong, last._replace(proof=proof)]
        if hint.glance:
            first, picture = glance_slides(self._art, hint.glance, known)
        elif stage := hint.last_stage:
            name, _text, overlay = stage_slide(self._art, stage)[:3]
            first = Slide(name, words.look_harder(), Overlay(overlay.picked), lesson=LESSONS[stage.technique])
            # What the earlier steps showed is drawn in, so that it can't be taken for the player's own marks.
            cleared = (overlay.cleared | stage.known.empty & stage.steps[0].uses) - self._sound.empty
            overlay = overlay._replace(rings=overlay.rings | stage.known.balls - known)
            text = (
                _("The framed squares are empty, so the rays need the ring.")
                if cleared
                else _("Nothing else fits these rays.")
            )
            picture = Slide(
                words.on_the_rings(len(ring)), f"{text} {_('Tap Why? for more.')}", overlay._replace(cleared=cleared)
            )
        else:
            first, proof = Slide(_("By search"), words.by_search()), None
            picture = Slide(words.on_the_rings(), words.in_every_layout(), Overlay(rings=ring))
        overlay = self._among(known, picture.overlay)
        asides = {
            cell: aside._replace(overlay=self._among(known, aside.overlay)) for cell, aside in picture.asides.items()
        }
        return [first, picture._replace(overlay=overlay, move=move, proof=proof, asides=asides)]

    def shot(self, hint: Shot, why_not_a_ball: str = "") -> list[Slide]:
        art, words, known, (port, suspect, _is_none_certain) = self._art, self._words, self._sound.balls, hint
        tried = frozenset([suspect.cell] if suspect else ())
        markers = art.ends_of(*suspect.ports) if suspect else ()
        overlay = self._among(known, Overlay(markers, port, tried=tried, rays=art.rays([port], known | tried)))
        heading, text = (
            (words.tests(), words.if_right()) if suspect else (_("A clear ray runs like this."), words.if_none())
        )
        first = lines(why_not_a_ball, _("That ray should tell you the most."))
        return [
            Slide(_("Fire from the ? square."), first, Overlay(suggested=port)),
            Slide(heading, text, overlay, Fire(port)),
        ]

    def _answer(self, hint: Answer) -> list[Slide]:
        words, placed, answer = self._words, self._marks.layout.balls, hint.balls
        if answer == placed == self._sound.balls and not hint.has_twin:
            return [Slide(ngettext("You found it!", "You found them all!", len(placed)), words.now_guess())]
        heading = _("Twins fit: no ray tells them apart.") if hint.has_twin else _("No ray can tell you more.")
        if answer == placed:
            return [Slide(heading, lines(_("Any layout that fits wins."), words.now_guess()))]
        overlay = Overlay(tried=answer - placed, marks=self._art.marks(Squares(answer & placed)))
        move = Settle(lifted=tuple(sorted(placed - answer)), balls=tuple(sorted(answer - placed)))
        return [
            Slide(heading, lines(_("Any layout that fits wins."), _("Tap More to see one."))),
            Slide(_("This layout fits."), _("Any layout that fits wins."), overlay, move),
        ]


_AROUND = ((0, 0), (0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1))

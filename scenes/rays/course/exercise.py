"""A small question about a board, and the slides that answer the player. Any sound answer is right."""

from collections.abc import Mapping
from enum import Enum
from functools import cached_property, partial
from itertools import combinations
from typing import Any

from game.newton.ui import _, lines, ngettext
from game.rules.grid import Cell, Layout, Port, cells_of
from game.rules.puzzle import Setup
from game.rules.rays import Rules, clues_from, marked_ports
from game.solver.assist.why import prove
from game.solver.glances.cruxes import glance_at_crux
from game.solver.glances.plain import Glance, Suggestion, cleared_by_pairs, glance_at, with_doorsteps
from game.solver.layouts.census import few_layouts
from game.solver.layouts.search import ready_lanes
from game.solver.layouts.squares import Squares
from game.work import finish

from ..board.overlay import Overlay
from ..hints.glance_slides import glance_slides, with_a_ball_on
from ..hints.slides import Illustrator, Proof, Slide

_MOST_LAYOUTS = 30  # that are looked at


class Ask(Enum):
    DOORSTEP = "doorstep"  # squares that a pair clears
    EMPTY = "empty"  # squares that a proof clears
    GLANCE = "glance"  # what is left, which a glance names
    ROUTES = "routes"  # each of a ray's, and then the one that stands
    TRAP = "trap"  # the real one of two that the simplest way suggests
    SHOT = "shot"  # one that tells apart all the layouts that fit


class Exercise:
    """The boards are so small that no search here makes the pen wait."""

    def __init__(self, rules: Rules, data: Mapping[str, Any]) -> None:
        """`board` has a word for each row: O is a found ball, x a hidden one, - a known empty square and . any other.

        `shots` names the ports fired, `ask` is an `Ask`, and `answers` says how many it takes.
        """
        board, self.ask, self.wanted = data["board"].split(), Ask(data["ask"]), data.get("answers", 1)
        rows, cols = len(board), len(board[0])

        def cells(signs: str) -> frozenset[Cell]:
            return frozenset((row, col) for row, col in cells_of(rows, cols) if board[row][col] in signs)

        self.setup, self.known = Setup(rules, rows, cols, len(cells("Ox"))), Squares(cells("O"), cells("-"))
        self.clues = clues_from(rules, self.setup.layout(cells("Ox")), map(Port.parse, data["shots"].split()))
        self.art, self._unknown = Illustrator(self.setup, self.clues), cells("x.")

    def fitting(self, more: Squares) -> list[Layout]:
        """A few of the layouts that fit the markers, what is known, and `more`."""
        return finish(few_layouts(self.setup, self.clues, self.known.plus(more), _MOST_LAYOUTS))

    def claim(self, *cells: Cell) -> Squares:
        return Squares(empty=frozenset(cells)) if self.asks_for_empty else Squares(frozenset(cells))

    @property
    def asks_for_empty(self) -> bool:
        return self.ask in (Ask.DOORSTEP, Ask.EMPTY)

    def _doorsteps(self, heading: str) -> Slide:
        steps = frozenset(cleared_by_pairs(self.setup, self.clues))
        return Slide(heading, self.art.words.got_in(), Overlay(self.art.ends_of(*self.clues), cleared=steps))

    @cached_property
    def certain(self) -> Squares:
        balls = (cell for cell in self._unknown if not self.fitting(Squares(empty=frozenset({cell}))))
        empty = (cell for cell in self._unknown if not self.fitting(Squares(frozenset({cell}))))
        return Squares(frozenset(balls), frozenset(empty))

    @cached_property
    def suggestions(self) -> list[Suggestion]:
        lanes, known = finish(ready_lanes(self.setup)), with_doorsteps(self.setup, self.clues, self.known)
        left = self.setup.ball_count - len(known.balls)
        return [*glance_at(lanes, self.clues, known)] or finish(glance_at_crux(lanes, self.clues, known, left))

    @property
    def _glance(self) -> tuple[Slide, Slide]:
        return glance_slides(self.art, self.suggestions[0], self.known.balls)

    @property
    def _rivals(self) -> dict[Cell, Port]:
        """Each square that is the simplest way for a marker."""
        return {each.cell: each.ports[0] for each in self.suggestions if each.glance is Glance.SIMPLEST_WAY}

    @property
    def trap(self) -> Cell:
        return min(self._rivals.keys() - self.certain.balls)

    @property
    def question(self) -> Slide:
        art, hidden = self.art, self.setup.ball_count - len(self.known.balls)
        if self.ask is Ask.DOORSTEP:
            heading = _("Tap any {count} doorstep squares.", count=self.wanted)
            return Slide(heading, _("This pair shows that they are empty."), Overlay(art.ends_of(*self.clues)))
        if self.ask is Ask.GLANCE:
            return self._glance[0]._replace(heading=art.words.tap_it())
        if self.ask is Ask.TRAP:
            rays = tuple(art.rays([port], [cell])[0] for cell, port in self._rivals.items())
            overlay = Overlay(art.ends_of(*self._rivals.values()), tried=frozenset(self._rivals), rays=rays)
            text = _("Each is the simplest way for its ray, but one is a trap: it spoils another ray.")
            return Slide(_("Which dotted ball is real?"), text, overlay)
        if self.ask is Ask.SHOT:
            text = _("The last ball is one of the dotted ones. Which ray is sure to tell you which?")
            overlay = Overlay(tried=self._balls_in(self.fitting(Squares())))
            return Slide(_("Tap the edge square to fire from."), text, overlay)
        heading = ngettext("Find one more empty square.", "Find {count} more empty squares.", self.wanted)
        count = (art.words.more_hidden if self.known.balls else art.words.hidden)(hidden)
        return Slide(heading, lines(count, _("Hatched means empty.") if self.known.empty else ""))

    def _balls_in(self, layouts: list[Layout]) -> frozenset[Cell]:
        return frozenset(ball for layout in layouts for ball in layout.balls) - self.known.balls

    def hint(self, answers: Squares) -> Slide | Proof:
        if self.ask is Ask.DOORSTEP:
            return self._doorsteps(_("Doorsteps"))
        if self.ask is Ask.GLANCE:
            return self._glance[1]
        if self.ask is Ask.TRAP:
            return self.objection_to(self.trap)
        if self.ask is Ask.SHOT:
            free = (port for port in self.setup.ports if port not in marked_ports(self.clues))
            good = next(slide for is_good, slide in map(self.verdict_on, free) if is_good)
            return good._replace(heading=_("Try the ? square."))
        return self._proof(self.claim(*self.certain.empty - answers.cells), self.known.plus(answers))

    def _proof(self, goal: Squares, known: Squares) -> Proof:
        return Proof(goal, partial(prove, self.setup, self.clues, known, goal, self.certain))

    def is_right(self, cell: Cell) -> bool:
        if self.ask is Ask.DOORSTEP:
            return cell in cleared_by_pairs(self.setup, self.clues)
        return not self.fitting(self.claim(cell).opposite)

    def praise(self, cell: Cell) -> Slide:
        """The slide for the last right answer."""
        art = self.art
        if self.ask is Ask.DOORSTEP:
            return self._doorsteps(_("Right."))
        if self.ask is Ask.GLANCE:
            picture = self._glance[1]
            return picture._replace(heading=_("Right."), overlay=picture.overlay._replace(rings=frozenset()))
        if self.ask is Ask.TRAP:
            balls = self.certain.balls
            fooled = [port for at, port in self._rivals.items() if at not in self.certain.balls]
            overlay = Overlay(art.ends_of(*fooled), rings=balls - {cell}, rays=art.rays(fooled, balls))
            return Slide(
                _("Right."),
                _("The other was a trap. Its ray really met two balls: yours, and one on the ring."),
                overlay,
            )
        text = _("The rays leave no doubt of that. Why? shows the reason.")
        return Slide(_("Right."), text, proof=self._proof(self.claim(cell), self.known))

    def objection_to(self, cell: Cell) -> Slide:
        """Why this wrong answer is wrong."""
        art, known = self.art, self.known.balls
        if self.ask is Ask.DOORSTEP:
            return self._doorsteps(_("That one is on no doorstep."))
        if self.ask is not Ask.EMPTY:
            wrong, before = art.going_wrong(self.clues, known | {cell}), art.going_wrong(self.clues, known)
            is_last = len(known) + 1 == self.setup.ball_count
            if cell in self.certain.empty and (shown := [port for port in wrong if is_last or port not in before]):
                return with_a_ball_on(art, cell, known, min(shown, key=lambda port: port not in before))
        balls = self.fitting(self.claim(cell).opposite)[0].balls
        heading = _("That one need not be empty.") if self.ask is Ask.EMPTY else art.words.need_not_be()
        overlay = Overlay((cell,), tried=balls - known, rays=art.rays(self.clues, balls))
        return Slide(heading, art.words.dotted_fit(), overlay)

    def verdict_on(self, port: Port) -> tuple[bool, Slide]:
        """Whether this shot tells every layout from every other, with the rays that show it."""
        layouts, fire = self.fitting(Squares()), self.setup.rules.fire
        alike = next(
            ([one, other] for one, other in combinations(layouts, 2) if fire(one, port) == fire(other, port)), []
        )
        rays = tuple(self.art.rays([port], layout.balls)[0] for layout in alike or layouts)
        overlay = Overlay(suggested=port, tried=self._balls_in(alike or layouts), rays=rays)
        if alike:
            text = _("With either dotted ball, it ends the same way.")
            return False, Slide(_("That one may not settle it."), text, overlay)
        text = _("That ray ends differently for each dotted ball, so its marker will tell you which.")
        return True, Slide(_("Right."), text, overlay)

"""What hints and proofs say. A card has a heading and three short lines."""

from types import MappingProxyType
from typing import NamedTuple

from game.newton.ui import Phrase
from game.rules.puzzle import Setup
from game.rules.rays import GLANCE, HIT, REFLECT, RETURN
from game.solver.glances import Glance
from game.solver.reasoning.steps import Technique

from ..board.styles import Style
from ..board.terms import RicochetWords

GLANCES = {
    Glance.SIMPLEST_WAY: Phrase("The simplest way"),
    Glance.SERVES_BOTH: Phrase("One serves both"),
    Glance.SPOILS_NOTHING: Phrase("Spoil nothing"),
}
TECHNIQUES = {
    Technique.DOORSTEP: Phrase("Doorsteps"),
    Technique.FOLLOW: Phrase("Follow a ray"),
    Technique.COUNT: Phrase("Counting"),
    Technique.WHAT_IF: Phrase("What if?"),
    Technique.CHAIN: Phrase("What if?"),
}
LESSONS = {
    Glance.SIMPLEST_WAY: "simplest-way",
    Glance.SERVES_BOTH: "serves-both",
    Glance.SPOILS_NOTHING: "spoil-nothing",
    Technique.DOORSTEP: "doorsteps",
    Technique.FOLLOW: "follow",
    Technique.COUNT: "counting",
    Technique.WHAT_IF: "what-if",
    Technique.CHAIN: "what-if",
}


class StopWords(NamedTuple):
    """How a ray that has no exit is spoken of, in any game."""

    says: Phrase  # as its marker has it
    would: Phrase  # among supposed balls
    did: Phrase  # in answer to that
    name: Phrase


STOPS = {
    HIT: StopWords(
        Phrase("The highlighted ray hit a ball."),
        Phrase("The ray would hit a ball."),
        Phrase("But it was a hit."),
        Phrase("a hit"),
    ),
    REFLECT: StopWords(
        Phrase("The highlighted ray came back."),
        Phrase("The ray would come back."),
        Phrase("But it came back."),
        Phrase("a U-turn"),
    ),
    RETURN: StopWords(
        Phrase("The highlighted ray bounced back."),
        Phrase("The ray would bounce back."),
        Phrase("But it bounced back."),
        Phrase("a solid lamp"),
    ),
    GLANCE: StopWords(
        Phrase("The highlighted ray never got in."),
        Phrase("The ray would never get in."),
        Phrase("But it met a block beside its way in."),
        Phrase("a hollow lamp"),
    ),
}


def _by_glance(*phrases: Phrase) -> MappingProxyType[Glance, Phrase]:
    return MappingProxyType(dict(zip(Glance, phrases, strict=True)))


class TeachingWords:
    """The sentences that name a ball or a marker."""

    says_exit = Phrase("A ray joins the highlighted markers.")
    did_exit = Phrase("But it really joins the highlighted pair.")
    # A ball
    asks = _by_glance(
        Phrase("Where would one new ball explain that?"),
        Phrase("Two rays are highlighted. Where could one more ball explain them both?"),
        Phrase("A ball could explain the highlighted ray from several squares. Which one spoils no other ray?"),
    )
    turns_away = Phrase("Rays turn away from a ball diagonally ahead.")
    stops_at_entry = Phrase("A ball beside the entry sends a ray back.")
    only_way = Phrase("No other single ball will do.")
    only_common_way = Phrase("It is the only place where one more ball explains both rays.")
    spoilers = Phrase("A ball on a cross would explain this ray too, but spoil a grey one.")
    spoilers_and_doorsteps = Phrase("On a cross a ball would spoil a grey ray, and on a dot bar a pair's way in.")
    spoilers_and_hatches = Phrase("On a cross a ball would spoil a grey ray, and you know the dots are empty.")
    ball_here = Phrase("A ball goes on the ring.")
    tap_it = Phrase("Tap the ball's square.")
    look_harder = Phrase("A ball is certain, but it takes a few steps. The last is at the highlighted markers.")
    by_search = Phrase("A ball is certain, but Assist has no short proof.")
    in_every_layout = Phrase("Every layout that fits has one there.")
    # A wrong mark
    a_ball_is_wrong = Phrase("One of your balls is wrong.")
    this_ball_is_wrong = Phrase("The outlined ball is wrong.")
    spoilt = Phrase(
        "With it there, this ray can't end as its marker says.",
        "With it there, these rays can't all come right, wherever the other balls go.",
    )
    # A shot, or the end
    none_certain = Phrase("No new ball is certain yet.")
    tests = Phrase("It tests the grey ball.")
    if_right = Phrase("The highlighted markers suggest that ball. If it is there, the ray should run like this.")
    if_none = Phrase("If it ends any other way, it has met a ball that you haven't found.")
    now_guess = Phrase("Tap Guess to finish.")
    only_one = Phrase("Only one layout fits the markers.")
    shades = Phrase("The denser, the likelier a ball.")
    # The steps of a proof
    got_in = Phrase("A ray got in at each highlighted marker, so no ball is on the dots beside it.")
    would_change = Phrase(
        "A ball on the dot would have changed the marker beside it. So it is empty.",
        "A ball on a dot would have changed the marker beside it. So the dots are empty.",
    )
    followed = Phrase(
        "With a ball on the dot, this ray would go wrong. So it is empty.",
        "With a ball on any dot, this ray would go wrong. So they are all empty.",
    )
    one_route = Phrase(
        "Every other route would end this ray wrongly, so a ball is on the ring.",
        "Every other route would end this ray wrongly, so a ball is on each ring.",
    )
    counted = Phrase(
        "Only {count} ball is left, and this ray needs it on one of the A squares. So the dots are empty.",
        "Only {count} balls are left, and each letter's squares need one for a ray. So the dots are empty.",
    )
    none_left = Phrase("No ball is left, so the dots are empty.")
    no_other_room = Phrase("No other square is left, so each ring holds a ball.")
    if_a_ball_were_there = Phrase(
        "With a ball on the dot, the highlighted markers couldn't all be right. So it is empty."
    )
    if_it_were_empty = Phrase("With the ring empty, the highlighted markers couldn't all be right. So a ball is there.")
    why_ball = Phrase("Why is a ball there?")
    what_if_ball = Phrase("What if a ball were here?")
    forces = Phrase("Then the rays would need a grey ball too.", "Then the rays would need more grey balls too.")
    beyond_mending = Phrase("No further ball could mend that.")
    too_many = Phrase(
        "This ray would still need a ball on an A, and that is one ball too many.",
        "Each letter would still need a ball for its ray, and that is too many balls.",
    )
    miscounted = Phrase("The number of balls could not be right.")
    # Review
    guess_ruled_out = Phrase("The highlighted marker ruled this out.")
    guess_was_open = Phrase("No marker ruled this out.")
    guess_was_right = Phrase("Your balls were right.")
    yours_would = Phrase("Dashed, among your balls: {end}.")
    differs = Phrase("It has the outlined balls in place of true ones. Every ray that you fired ends the same way.")
    guess_miscounted = Phrase("But the box hid {count} ball.", "But the box hid {count} balls.")
    no_more_settled = Phrase("The rays that were fired settle no more balls.")
    would_have_found = Phrase(
        "Its ray would have pinned down the outlined ball. Yours didn't.",
        "Its ray would have pinned down the outlined balls. Yours didn't.",
    )


class RicochetTeachingWords(TeachingWords):
    says_exit = Phrase("A ray joins the highlighted lamps.")
    asks = _by_glance(
        Phrase("Where would one new block explain that?"),
        Phrase("Two rays are highlighted. Where could one more block explain them both?"),
        Phrase("A block could explain the highlighted ray from several squares. Which one spoils no other ray?"),
    )
    turns_away = Phrase("Rays turn away from a block diagonally ahead.")
    stops_at_entry = Phrase("A block beside the entry keeps a ray out.")
    only_way = Phrase("No other single block will do.")
    only_common_way = Phrase("It is the only place where one more block explains both rays.")
    spoilers = Phrase("A block on a cross would explain this ray too, but spoil a grey one.")
    spoilers_and_doorsteps = Phrase("On a cross a block would spoil a grey ray, and on a dot bar a pair's way in.")
    spoilers_and_hatches = Phrase("On a cross a block would spoil a grey ray, and you know the dots are empty.")
    ball_here = Phrase("A block goes on the ring.")
    tap_it = Phrase("Tap the block's square.")
    look_harder = Phrase("A block is certain, but it takes a few steps. The last is at the highlighted lamps.")
    by_search = Phrase("A block is certain, but Assist has no short proof.")
    a_ball_is_wrong = Phrase("One of your blocks is wrong.")
    this_ball_is_wrong = Phrase("The outlined block is wrong.")
    spoilt = Phrase(
        "With it there, this ray can't end as its lamp says.",
        "With it there, these rays can't all come right, wherever the other blocks go.",
    )
    none_certain = Phrase("No new block is certain yet.")
    tests = Phrase("It tests the grey block.")
    if_right = Phrase("The highlighted lamps suggest that block. If it is there, the ray should run like this.")
    if_none = Phrase("If it ends any other way, it has met a block that you haven't found.")
    now_guess = Phrase("Tap Check to finish.")
    only_one = Phrase("Only one layout fits the lamps.")
    shades = Phrase("The denser, the likelier a block.")
    got_in = Phrase("A ray got in at each highlighted lamp, so no block is on the dots beside it.")
    would_change = Phrase(
        "A block on the dot would have changed the lamp beside it. So it is empty.",
        "A block on a dot would have changed the lamp beside it. So the dots are empty.",
    )
    followed = Phrase(
        "With a block on the dot, this ray would go wrong. So it is empty.",
        "With a block on any dot, this ray would go wrong. So they are all empty.",
    )
    one_route = Phrase(
        "Every other route would end this ray wrongly, so a block is on the ring.",
        "Every other route would end this ray wrongly, so a block is on each ring.",
    )
    counted = Phrase(
        "Only {count} block is left, and this ray needs it on one of the A squares. So the dots are empty.",
        "Only {count} blocks are left, and each letter's squares need one for a ray. So the dots are empty.",
    )
    none_left = Phrase("No block is left, so the dots are empty.")
    no_other_room = Phrase("No other square is left, so each ring holds a block.")
    if_a_ball_were_there = Phrase(
        "With a block on the dot, the highlighted lamps couldn't all be right. So it is empty."
    )
    if_it_were_empty = Phrase("With the ring empty, the highlighted lamps couldn't all be right. So a block is there.")
    why_ball = Phrase("Why is a block there?")
    what_if_ball = Phrase("What if a block were here?")
    forces = Phrase("Then the rays would need a grey block too.", "Then the rays would need more grey blocks too.")
    beyond_mending = Phrase("No further block could mend that.")
    too_many = Phrase(
        "This ray would still need a block on an A, and that is one block too many.",
        "Each letter would still need a block for its ray, and that is too many blocks.",
    )
    miscounted = Phrase("The number of blocks could not be right.")
    guess_ruled_out = Phrase("The highlighted lamp ruled this out.")
    guess_was_open = Phrase("No lamp ruled this out.")
    guess_was_right = Phrase("Your blocks were right.")
    yours_would = Phrase("Dashed, among your blocks: {end}.")
    differs = Phrase("It has the outlined blocks in place of true ones. Every ray that you fired ends the same way.")
    guess_miscounted = Phrase("But the box hid {count} block.", "But the box hid {count} blocks.")
    no_more_settled = Phrase("The rays that were fired settle no more blocks.")
    would_have_found = Phrase(
        "Its ray would have pinned down the outlined block. Yours didn't.",
        "Its ray would have pinned down the outlined blocks. Yours didn't.",
    )


class RangedTeachingWords(TeachingWords):
    """The words for a range, of which only the top is known."""

    counted = Phrase(
        "At most {count} ball is left, and this ray needs it on one of the A squares. So the dots are empty.",
        "At most {count} balls are left, and each letter's squares need one for a ray. So the dots are empty.",
    )
    no_other_room = Phrase("Only the rings are left, and it takes them all to make the least number.")


def teaching_words(style: Style, setup: Setup) -> TeachingWords:
    """Hints speak of blocks and lamps wherever the board's own words do."""
    if isinstance(style.words, RicochetWords):
        return RicochetTeachingWords()
    return RangedTeachingWords() if setup.is_ranged else TeachingWords()

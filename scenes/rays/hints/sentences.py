"""What hints and proofs say. A card has a heading and three short lines."""

from types import MappingProxyType
from typing import NamedTuple

from game.newton.ui import Phrase
from game.rules.puzzle import Setup
from game.rules.rays import GLANCE, HIT, REFLECT, RETURN
from game.solver.glances.plain import Glance
from game.solver.reasoning.steps import Technique

from ..board.styles import Style
from ..board.terms import RicochetWords

GLANCES = {
    Glance.SIMPLEST_WAY: Phrase("The simplest way"),
    Glance.SERVES_BOTH: Phrase("One serves both"),
    Glance.SPOILS_NOTHING: Phrase("Spoil nothing"),
    Glance.LAST_BALL: Phrase("The last ball"),
    Glance.ROUTES: Phrase("Routes"),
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
    Glance.LAST_BALL: "last-ball",
    Glance.ROUTES: "routes",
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
    """For each but Routes, which has slides of its own."""
    return MappingProxyType(dict(zip(Glance, phrases, strict=False)))


class TeachingWords:
    """The sentences that name a ball or a marker."""

    glances = GLANCES
    says_exit = Phrase("A ray joins the highlighted markers.")
    did_exit = Phrase("But it really joins the highlighted pair.")
    # A ball
    asks = _by_glance(
        Phrase("Where would one new ball explain that?"),
        Phrase("Two rays are highlighted. Where could one more ball explain them both?"),
        Phrase("Several squares could hold this ray's ball. Which spoils no other ray?"),
        Phrase("One ball is left. Where does it explain all that is highlighted?"),
    )
    last_one = Phrase("One ball is left. Only there does it explain these rays and spoil no other.")
    two_more = Phrase(
        "One more ball can't explain this ray. With two, it can go only {count} way.",
        "One more ball can't explain this ray. With two, it can go {count} ways.",
    )
    one_or_two_more = Phrase(
        "With one or two more balls, this ray can go only {count} way.",
        "With one or two more balls, this ray can go {count} ways.",
    )
    spoils_for_good = Phrase("No: it spoils the ray with the X, and no other ball could mend that.")
    last_cannot = Phrase(
        "No: there is no square where the last ball puts the ray with the X right.",
        "No: there is no square where the last ball puts both rays with an X right.",
    )
    none_to_spare = Phrase("No: the ray with the X ends wrongly, and no ball is left to mend it.")
    on_the_rings = Phrase("A ball goes on the ring.", "A ball goes on each ring.")
    turns_away = Phrase("Rays turn away from a ball diagonally ahead.")
    stops_at_entry = Phrase("A ball beside the entry sends a ray back.")
    only_way = Phrase("That takes just one ball.")
    only_common_way = Phrase("There, one ball explains both rays. On any other square it would not.")
    would_spoil = Phrase("A ball on a framed square would too, but it would spoil another ray.")
    look_harder = Phrase("You can find a ball, but it takes several steps of reasoning.")
    by_search = Phrase("A ball is certain, but Assist has no short proof.")
    in_every_layout = Phrase("Every layout that fits has one there.")
    # A wrong mark
    a_ball_is_wrong = Phrase("One of your balls is wrong.")
    this_ball_is_wrong = Phrase("The outlined ball is wrong.")
    spoilt = Phrase(
        "With it there, this ray can't end as its marker says.",
        "With it there, no other balls can make all these rays end as they should.",
    )
    lacking = Phrase(
        "With no ball there, this ray can't end as its marker says.",
        "With no ball there, these rays can't all end as they should.",
    )
    # A shot, or the end
    none_certain = Phrase("No new ball is certain yet.")
    tests = Phrase("The ? tests the dotted ball.")
    if_right = Phrase("That ball would explain what is highlighted. If it is there, the ray should run like this.")
    if_none = Phrase("If it ends any other way, it has met a ball that you haven't found.")
    now_guess = Phrase("Tap Guess to finish.")
    only_one = Phrase("Only one layout fits the markers.")
    shades = Phrase("The denser, the likelier a ball.")
    # The steps of a proof
    got_in = Phrase("A ball on a framed square would have kept the ray from going in or out there.")
    would_change = Phrase(
        "A ball on the framed square would have given a different marker. So it is empty.",
        "A ball on a framed square would have given a different marker. So they are empty.",
    )
    followed = Phrase(
        "With a ball on the framed square, this ray would go wrong. So it is empty.",
        "With a ball on any framed square, this ray would go wrong. So they are all empty.",
    )
    one_route = Phrase(
        "Only a ball on the ring lets this ray end as its marker says.",
        "Only a ball on each ring lets this ray end as its marker says.",
    )
    counted = Phrase(
        "Only {count} ball is left, and this ray needs it on an A. So the framed squares are empty.",
        "The last {count} balls go on one A, one B and so on, each for a ray. So the framed squares are empty.",
    )
    none_left = Phrase("No ball is left, so the framed squares are empty.")
    no_other_room = Phrase("All the rest is known, so any ball that is left is on a ring.")
    if_a_ball_were_there = Phrase("With a ball on the framed square, some ray would end wrongly. So it is empty.")
    if_it_were_empty = Phrase("With no ball on the ring, some ray would end wrongly. So one is there.")
    why_ball = Phrase("Why is a ball there?")
    what_if_ball = Phrase("What if a ball were here?")
    forces = Phrase("That would force a second dotted ball.", "Then every dotted ball would be needed.")
    beyond_mending = Phrase("No further ball could mend that.")
    too_many = Phrase(
        "This ray would still need a ball on an A, and that is one ball too many.",
        "The rays would still need one ball for each letter, and too few are left.",
    )
    miscounted = Phrase("The box would then hold the wrong number of balls.")
    # Exercises
    tap_it = Phrase("Tap the ball's square.")
    hidden = Phrase("The box hides {count} ball.", "The box hides {count} balls.")
    more_hidden = Phrase("{count} more ball is hidden.", "{count} more balls are hidden.")
    need_not_be = Phrase("That one need not be a ball.")
    dotted_fit = Phrase("With the dotted balls, every ray ends as its marker says.")

    # Review
    guess_ruled_out = Phrase("The highlighted marker ruled this out.")
    guess_was_open = Phrase("No marker ruled this out.")
    guess_was_right = Phrase("Your balls were right.")
    yours_would = Phrase("Dashed, among your balls: {end}.")
    guess_miscounted = Phrase("But the box hid {count} ball.", "But the box hid {count} balls.")
    no_more_settled = Phrase("The rays that were fired settle no more balls.")
    would_have_found = Phrase(
        "Its ray would have pinned down the outlined ball. Yours didn't.",
        "Its ray would have pinned down the outlined balls. Yours didn't.",
    )


class RicochetTeachingWords(TeachingWords):
    glances = GLANCES | {Glance.LAST_BALL: Phrase("The last block")}
    says_exit = Phrase("A ray joins the highlighted lamps.")
    asks = _by_glance(
        Phrase("Where would one new block explain that?"),
        Phrase("Two rays are highlighted. Where could one more block explain them both?"),
        Phrase("Several squares could hold this ray's block. Which spoils no other ray?"),
        Phrase("One block is left. Where does it explain all that is highlighted?"),
    )
    last_one = Phrase("One block is left. Only there does it explain these rays and spoil no other.")
    two_more = Phrase(
        "One more block can't explain this ray. With two, it can go only {count} way.",
        "One more block can't explain this ray. With two, it can go {count} ways.",
    )
    one_or_two_more = Phrase(
        "With one or two more blocks, this ray can go only {count} way.",
        "With one or two more blocks, this ray can go {count} ways.",
    )
    spoils_for_good = Phrase("No: it spoils the ray with the X, and no other block could mend that.")
    last_cannot = Phrase(
        "No: there is no square where the last block puts the ray with the X right.",
        "No: there is no square where the last block puts both rays with an X right.",
    )
    none_to_spare = Phrase("No: the ray with the X ends wrongly, and no block is left to mend it.")
    on_the_rings = Phrase("A block goes on the ring.", "A block goes on each ring.")
    turns_away = Phrase("Rays turn away from a block diagonally ahead.")
    stops_at_entry = Phrase("A block beside the entry keeps a ray out.")
    only_way = Phrase("That takes just one block.")
    only_common_way = Phrase("There, one block explains both rays. On any other square it would not.")
    would_spoil = Phrase("A block on a framed square would too, but it would spoil another ray.")
    look_harder = Phrase("You can find a block, but it takes several steps of reasoning.")
    by_search = Phrase("A block is certain, but Assist has no short proof.")
    a_ball_is_wrong = Phrase("One of your blocks is wrong.")
    this_ball_is_wrong = Phrase("The outlined block is wrong.")
    spoilt = Phrase(
        "With it there, this ray can't end as its lamp says.",
        "With it there, no other blocks can make all these rays end as they should.",
    )
    lacking = Phrase(
        "With no block there, this ray can't end as its lamp says.",
        "With no block there, these rays can't all end as they should.",
    )
    none_certain = Phrase("No new block is certain yet.")
    tests = Phrase("The ? tests the dotted block.")
    if_right = Phrase("That block would explain what is highlighted. If it is there, the ray should run like this.")
    if_none = Phrase("If it ends any other way, it has met a block that you haven't found.")
    now_guess = Phrase("Tap Check to finish.")
    only_one = Phrase("Only one layout fits the lamps.")
    shades = Phrase("The denser, the likelier a block.")
    got_in = Phrase("A block on a framed square would have kept the ray from going in or out there.")
    would_change = Phrase(
        "A block on the framed square would have given a different lamp. So it is empty.",
        "A block on a framed square would have given a different lamp. So they are empty.",
    )
    followed = Phrase(
        "With a block on the framed square, this ray would go wrong. So it is empty.",
        "With a block on any framed square, this ray would go wrong. So they are all empty.",
    )
    one_route = Phrase(
        "Only a block on the ring lets this ray end as its lamp says.",
        "Only a block on each ring lets this ray end as its lamp says.",
    )
    counted = Phrase(
        "Only {count} block is left, and this ray needs it on an A. So the framed squares are empty.",
        "The last {count} blocks go on one A, one B and so on, each for a ray. So the framed squares are empty.",
    )
    none_left = Phrase("No block is left, so the framed squares are empty.")
    no_other_room = Phrase("All the rest is known, so any block that is left is on a ring.")
    if_a_ball_were_there = Phrase("With a block on the framed square, some ray would end wrongly. So it is empty.")
    if_it_were_empty = Phrase("With no block on the ring, some ray would end wrongly. So one is there.")
    why_ball = Phrase("Why is a block there?")
    what_if_ball = Phrase("What if a block were here?")
    forces = Phrase("That would force a second dotted block.", "Then every dotted block would be needed.")
    beyond_mending = Phrase("No further block could mend that.")
    too_many = Phrase(
        "This ray would still need a block on an A, and that is one block too many.",
        "The rays would still need one block for each letter, and too few are left.",
    )
    miscounted = Phrase("The box would then hold the wrong number of blocks.")
    tap_it = Phrase("Tap the block's square.")
    hidden = Phrase("The box hides {count} block.", "The box hides {count} blocks.")
    more_hidden = Phrase("{count} more block is hidden.", "{count} more blocks are hidden.")
    need_not_be = Phrase("That one need not be a block.")
    dotted_fit = Phrase("With the dotted blocks, every ray ends as its lamp says.")

    guess_ruled_out = Phrase("The highlighted lamp ruled this out.")
    guess_was_open = Phrase("No lamp ruled this out.")
    guess_was_right = Phrase("Your blocks were right.")
    yours_would = Phrase("Dashed, among your blocks: {end}.")
    guess_miscounted = Phrase("But the box hid {count} block.", "But the box hid {count} blocks.")
    no_more_settled = Phrase("The rays that were fired settle no more blocks.")
    would_have_found = Phrase(
        "Its ray would have pinned down the outlined block. Yours didn't.",
        "Its ray would have pinned down the outlined blocks. Yours didn't.",
    )


class RangedTeachingWords(TeachingWords):
    """The words for a range, of which only the top is known."""

    counted = Phrase(
        "At most {count} ball is left, and this ray needs it on an A. So the framed squares are empty.",
        "At most {count} balls are left, and each letter needs one for its ray. So the framed squares are empty.",
    )
    no_other_room = Phrase("Only the rings are left, and it takes them all to make the least number.")


def teaching_words(style: Style, setup: Setup) -> TeachingWords:
    """Hints speak of blocks and lamps wherever the board's own words do."""
    if isinstance(style.words, RicochetWords):
        return RicochetTeachingWords()
    return RangedTeachingWords() if setup.is_ranged else TeachingWords()

"""What the teacher says. A card has four short lines."""

from types import MappingProxyType

from game.newton.ui import Phrase
from game.rules.rays import BLACK_BOX, GLANCE, HIT, REFLECT, RETURN, RICOCHET
from game.solver.reasoning.steps import Technique

TECHNIQUES = {
    Technique.DOORSTEP: Phrase("Check the doorsteps"),
    Technique.FOLLOW: Phrase("Follow a ray"),
    Technique.COUNT: Phrase("Count what is left"),
    Technique.WHAT_IF: Phrase("Ask: what if?"),
    Technique.CHAIN: Phrase("Chain a what-if"),
}


class TeachingWords:
    # Is anything wrong?
    wrong_ball = Phrase("The boxed ball can't be there.")
    ruled_out = Phrase("The markers rule that out.\nTap More to see why.")
    contradicted = Phrase("Your balls don't fit this marker.")
    all_found = Phrase("Every ball is certain. Tap Guess.")

    # Nudges
    look_at_doorsteps = Phrase(
        "Look just inside the boxed marker.\nWhat can't be there?",
        "Look just inside the boxed markers.\nWhat can't be there?",
    )
    look_at_ray = Phrase("Trace the boxed marker's ray.\nWhere could a ball be on its way, and where not?")
    look_at_count = Phrase(
        "Only {count} ball is left to find. Where must it be, to explain the boxed markers?",
        "Only {count} balls are left to find. Where must they be, to explain the boxed markers?",
    )
    look_at_what_if = Phrase("Suppose something about one square. The boxed markers then can't be right.")
    look_at_chain = Phrase(
        "Suppose something about one square. The boxed markers force more from that, until it goes wrong."
    )

    # What a ray would do, and what it did
    would = MappingProxyType({HIT: Phrase("The ray would hit a ball."), REFLECT: Phrase("The ray would come back.")})
    did = MappingProxyType({HIT: Phrase("But it was a hit."), REFLECT: Phrase("But it came back.")})
    did_exit = Phrase("But it really joins the boxed pair.")
    dead_ahead = Phrase("Whatever is beside it, a ball dead ahead would stop the ray.")
    no_help_in_path = Phrase("A ball on the boxed ring won't do.", "A ball on a boxed ring won't do.")
    try_adding = Phrase("Add a ball on the boxed ring too.", "Add a ball on any boxed ring too.")

    # Trials
    try_ball = Phrase("Try a ball on the ring.", "Try a ball on any one ring.")
    try_both = Phrase("Try a ball on each side.")
    try_one_side = Phrase("Try a ball on this side only.")
    try_boxed = Phrase("Try a ball on the boxed ring.", "Try a ball on any boxed ring.")
    suppose_ball = Phrase("Suppose a ball on the grey square.")

    # Doorsteps
    got_in = Phrase("A ball on any ring would have stopped it there, or sent it back.")
    met_nothing = Phrase("A U-turn's ray hit nothing.")
    not_head_on = Phrase("A ball on a ring, dead ahead, would have made it a hit.")
    front_is_empty = Phrase("These hits' first squares are empty.")
    not_beside = Phrase("So each ray had to get in. A ball on a ring would have made it a U-turn, and not a hit.")

    # Bands
    band_needs = Phrase("So at least one {letter} holds a ball.")
    balls_left = Phrase("Only {count} ball is left to find.", "Only {count} balls are left to find.")
    too_few = Phrase("{found} found + {supposed} on rings{letters} = {total}.\nBut there are only {hidden} balls.")
    no_other_room = Phrase("No other square is left, so each ring holds a ball.")

    # Conclusions
    so_ball = Phrase("So a ball is on the ring.", "So a ball is on each ring.")
    then_ball = Phrase("So a ball is on the boxed ring.", "So a ball is on each boxed ring.")
    would_be_ball = Phrase("So the boxed ring would be a ball.", "So each boxed ring would be a ball.")
    ball_fails = Phrase("With a ball there, nothing worked.")
    ball_breaks = Phrase("With a ball there, the boxed marker could never be right.")
    empty_breaks = Phrase("With it empty, the boxed marker could never be right.")
    lifts_wrong = Phrase("Do It also lifts your wrong ball.", "Do It also lifts your wrong balls.")
    lifts_spare = Phrase("Do It lifts your boxed ball for it.", "Do It lifts your boxed balls for it.")

    # When no step applies
    by_search = Phrase("A ball is certain, but only by search.")
    by_search_here = Phrase("Every layout that fits has a ball on the ring.")
    example = Phrase("Balls on the rings would fit.")
    fits_too = Phrase("Balls on the rings fit every marker.")
    only_one = Phrase("Only one layout fits the markers.")
    shades = Phrase("The denser, the likelier a ball.")

    # Review
    guess_ruled_out = Phrase("The boxed marker ruled this out.")
    guess_was_open = Phrase("No marker ruled this out.")
    guess_was_right = Phrase("Your balls were right.")
    ends = MappingProxyType({HIT: Phrase("a hit"), REFLECT: Phrase("a U-turn")})
    yours_would = Phrase("With your balls: {end}.")
    among_yours = Phrase("Trace it among your own balls.")
    differs = Phrase("It has the boxed balls in place of true ones. Every ray that you fired ends the same way.")
    guess_miscounted = Phrase("But the box hid {count} ball.", "But the box hid {count} balls.")
    solved = Phrase("The markers you had settle every ball.")


class RicochetTeachingWords(TeachingWords):
    wrong_ball = Phrase("The boxed block can't be there.")
    ruled_out = Phrase("The lamps rule that out.\nTap More to see why.")
    contradicted = Phrase("Your blocks don't fit this lamp.")
    all_found = Phrase("Every block is certain. Tap Check.")

    look_at_doorsteps = Phrase(
        "Look just inside the boxed lamp.\nWhat can't be there?",
        "Look just inside the boxed lamps.\nWhat can't be there?",
    )
    look_at_ray = Phrase("Trace the boxed lamp's ray.\nWhere could a block be on its way, and where not?")
    look_at_count = Phrase(
        "Only {count} block is left to find. Where must it be, to explain the boxed lamps?",
        "Only {count} blocks are left to find. Where must they be, to explain the boxed lamps?",
    )
    look_at_what_if = Phrase("Suppose something about one square. The boxed lamps then can't be right.")
    look_at_chain = Phrase(
        "Suppose something about one square. The boxed lamps force more from that, until it goes wrong."
    )

    would = MappingProxyType(
        {RETURN: Phrase("The ray would bounce back."), GLANCE: Phrase("The ray would never get in.")}
    )
    did = MappingProxyType(
        {RETURN: Phrase("But it bounced back."), GLANCE: Phrase("But it met a block beside its way in.")}
    )
    dead_ahead = Phrase("Whatever is beside it, a block dead ahead would bounce the ray back.")
    no_help_in_path = Phrase("A block on the boxed ring won't do.", "A block on a boxed ring won't do.")
    try_adding = Phrase("Add a block on the boxed ring too.", "Add a block on any boxed ring too.")

    try_ball = Phrase("Try a block on the ring.", "Try a block on any one ring.")
    try_both = Phrase("Try a block on each side.")
    try_one_side = Phrase("Try a block on this side only.")
    try_boxed = Phrase("Try a block on the boxed ring.", "Try a block on any boxed ring.")
    suppose_ball = Phrase("Suppose a block on the grey square.")

    got_in = Phrase("A block on any ring would have kept it out.")
    met_nothing = Phrase("A plain hollow lamp didn't bounce.")
    not_head_on = Phrase("A block on a ring, dead ahead, would have lit a solid lamp.")
    front_is_empty = Phrase("These lamps' first squares are empty.")
    not_beside = Phrase("So a block on a ring would have made that lamp hollow. But it is solid.")

    band_needs = Phrase("So at least one {letter} holds a block.")
    balls_left = Phrase("Only {count} block is left to find.", "Only {count} blocks are left to find.")
    too_few = Phrase("{found} found + {supposed} on rings{letters} = {total}.\nBut there are only {hidden} blocks.")
    no_other_room = Phrase("No other square is left, so each ring holds a block.")

    so_ball = Phrase("So a block is on the ring.", "So a block is on each ring.")
    then_ball = Phrase("So a block is on the boxed ring.", "So a block is on each boxed ring.")
    would_be_ball = Phrase("So the boxed ring would be a block.", "So each boxed ring would be a block.")
    ball_fails = Phrase("With a block there, nothing worked.")
    ball_breaks = Phrase("With a block there, the boxed lamp could never be right.")
    empty_breaks = Phrase("With it empty, the boxed lamp could never be right.")
    lifts_wrong = Phrase("Do It also lifts your wrong block.", "Do It also lifts your wrong blocks.")
    lifts_spare = Phrase("Do It lifts your boxed block for it.", "Do It lifts your boxed blocks for it.")

    by_search = Phrase("A block is certain, but only by search.")
    by_search_here = Phrase("Every layout that fits has a block on the ring.")
    example = Phrase("Blocks on the rings would fit.")
    fits_too = Phrase("Blocks on the rings fit every lamp.")
    only_one = Phrase("Only one layout fits the lamps.")
    shades = Phrase("The denser, the likelier a block.")

    guess_ruled_out = Phrase("The boxed lamp ruled this out.")
    guess_was_open = Phrase("No lamp ruled this out.")
    guess_was_right = Phrase("Your blocks were right.")
    ends = MappingProxyType({RETURN: Phrase("a solid lamp"), GLANCE: Phrase("a hollow lamp")})
    yours_would = Phrase("With your blocks: {end}.")
    among_yours = Phrase("Trace it among your own blocks.")
    differs = Phrase("It has the boxed blocks in place of true ones. Every ray that you fired ends the same way.")
    guess_miscounted = Phrase("But the box hid {count} block.", "But the box hid {count} blocks.")
    solved = Phrase("The lamps you had settle every block.")


class RangedTeachingWords(TeachingWords):
    """Only the top of the range is known."""

    look_at_count = Phrase(
        "At most {count} more ball is hidden. Where must it be, to explain the boxed markers?",
        "At most {count} more balls are hidden. Where must they be, to explain the boxed markers?",
    )
    balls_left = Phrase("At most {count} ball is left to find.", "At most {count} balls are left to find.")
    too_few = Phrase("{found} found + {supposed} on rings{letters} = {total}.\nBut there are at most {hidden} balls.")
    no_other_room = Phrase("Only the rings are left, and it takes them all to make the least number.")


TEACHING_WORDS = {BLACK_BOX: TeachingWords(), RICOCHET: RicochetTeachingWords()}

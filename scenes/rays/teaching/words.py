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
        "Suppose something about one square. Follow what that forces, from one boxed marker to the next."
    )

    # What a ray would do, and what it did
    would = MappingProxyType({HIT: Phrase("The ray would hit a ball."), REFLECT: Phrase("The ray would come back.")})
    did = MappingProxyType({HIT: Phrase("But it was a hit."), REFLECT: Phrase("But it came back.")})
    did_exit = Phrase("But it joins the two boxed markers.")
    nothing_helps = Phrase("No more balls could set it right.")

    # Trials
    try_ball = Phrase("Try a ball on the ring.")
    try_any = Phrase("Try a ball on any one ring.")
    try_both = Phrase("Try a ball on each side.")
    try_boxed = Phrase("Try a ball on a boxed ring.", "Try a ball on both boxed rings.")
    path_is_clear = Phrase("So no ball is anywhere in its path.")
    suppose_ball = Phrase("Suppose a ball is on the grey square.")

    # Doorsteps
    got_in = Phrase("A ball on any ring would have stopped it, or sent it back. That goes for every pair.")
    not_head_on = Phrase("A ball on the ring would have made it a hit. That goes for every U-turn.")
    not_beside = Phrase("A ball beside its way in would have sent it back. But it was a hit.")

    # Bands
    band_needs = Phrase("So some {number} holds a ball.")
    balls_left = Phrase("Only {count} ball is left to find.", "Only {count} balls are left to find.")
    too_few = Phrase(
        "The 1s need a ball, but none would be left.",
        "Each number needs a ball of its own. That makes {count}, with only {left} left.",
    )
    no_other_room = Phrase("No other square is left, so each ring holds a ball.")

    # Conclusions
    so_ball = Phrase("So a ball is on the ring.", "So a ball is on each ring.")
    then_ball = Phrase("Then a ball is on the boxed ring.", "Then a ball is on each boxed ring.")
    ball_fails = Phrase("With a ball there, nothing worked.")

    # When no step applies
    by_search = Phrase("A ball is certain, but only by search.")
    by_search_here = Phrase("Every layout that fits has a ball on the ring.")
    example = Phrase("Balls on the rings would fit.")
    fits_too = Phrase("Balls on the rings fit every marker.")
    only_one = Phrase("Only one layout fits the markers.")
    shades = Phrase("The darker, the likelier a ball.")

    # Review
    guess_ruled_out = Phrase("The boxed marker ruled your guess out.")
    among_yours = Phrase("The black ray is traced among your balls.")
    guess_fitted = Phrase("Your balls fitted every marker.")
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
        "Suppose something about one square. Follow what that forces, from one boxed lamp to the next."
    )

    would = MappingProxyType(
        {RETURN: Phrase("The ray would bounce back."), GLANCE: Phrase("The ray would never get in.")}
    )
    did = MappingProxyType(
        {RETURN: Phrase("But it bounced back."), GLANCE: Phrase("But it met a block beside its way in.")}
    )
    did_exit = Phrase("But it joins the two boxed lamps.")
    nothing_helps = Phrase("No more blocks could set it right.")

    try_ball = Phrase("Try a block on the ring.")
    try_any = Phrase("Try a block on any one ring.")
    try_both = Phrase("Try a block on each side.")
    try_boxed = Phrase("Try a block on a boxed ring.", "Try a block on both boxed rings.")
    path_is_clear = Phrase("So no block is anywhere in its path.")
    suppose_ball = Phrase("Suppose a block is on the grey square.")

    got_in = Phrase("A block on any ring would have kept it out. That goes for every pair.")
    not_head_on = Phrase("A block on the ring would have lit a solid lamp. That goes for every plain hollow lamp.")
    not_beside = Phrase("A lone block beside its way in would have lit a hollow lamp. But it bounced back.")

    band_needs = Phrase("So some {number} holds a block.")
    balls_left = Phrase("Only {count} block is left to find.", "Only {count} blocks are left to find.")
    too_few = Phrase(
        "The 1s need a block, but none would be left.",
        "Each number needs a block of its own. That makes {count}, with only {left} left.",
    )
    no_other_room = Phrase("No other square is left, so each ring holds a block.")

    so_ball = Phrase("So a block is on the ring.", "So a block is on each ring.")
    then_ball = Phrase("Then a block is on the boxed ring.", "Then a block is on each boxed ring.")
    ball_fails = Phrase("With a block there, nothing worked.")

    by_search = Phrase("A block is certain, but only by search.")
    by_search_here = Phrase("Every layout that fits has a block on the ring.")
    example = Phrase("Blocks on the rings would fit.")
    fits_too = Phrase("Blocks on the rings fit every lamp.")
    only_one = Phrase("Only one layout fits the lamps.")
    shades = Phrase("The darker, the likelier a block.")

    guess_ruled_out = Phrase("The boxed lamp ruled your marks out.")
    among_yours = Phrase("The black ray is traced among your blocks.")
    guess_fitted = Phrase("Your blocks fitted every lamp.")
    guess_miscounted = Phrase("But the box hid {count} block.", "But the box hid {count} blocks.")
    solved = Phrase("The lamps you had settle every block.")


TEACHING_WORDS = {BLACK_BOX: TeachingWords(), RICOCHET: RicochetTeachingWords()}

"""A `_` that fills a text's placeholders from the rules' constants and default settings."""

from functools import partial

from duel.rules import cards, decks, limits, opening, state
from duel.rules.actions import movement, spending
from duel.rules.creatures import strength
from duel.rules.setup import Settings
from waystation.engine import text

_ = partial(
    text._,
    deck_size=decks.DECK_SIZE,
    fewest_credits=decks.FEWEST_CREDITS,
    most_heroes=decks.MOST_HEROES,
    first_hand=decks.FIRST_HAND,
    payers=decks.CARDS_TO_PAY_WITH,
    opening=opening.MOST_IN_AN_OPENING,
    shuffles=opening.MOST_SHUFFLES,
    most_credits=cards.MOST_CREDITS_ON_A_CREATURE,
    spending=limits.CREDITS_A_TURN,
    in_a_realm=limits.MOST_IN_A_REALM,
    healings=limits.MOST_HEALINGS,
    immolations=limits.MOST_IMMOLATIONS,
    least=movement.LUCKY_ROLL,
    gain=spending.EXPERIENCE_A_SACRIFICED_CREDIT,
    reward=strength.EXPERIENCE_A_CREDIT,
    double=strength.EXPERIENCE_A_MARKED_CREDIT,
    experience=state.FIRST_EXPERIENCE,
    king=state.KINGS_CREDITS,
    walls=Settings().walls,
    draw=Settings().cards_a_turn,
    turns=Settings().last_turn,
)

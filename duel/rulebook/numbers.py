"""A `_` that fills a text's placeholders from the rules' constants and default settings."""

from functools import partial

from duel.rules import constants
from duel.rules.setup import NEW_TABLE_SETTINGS
from waystation.engine import text

_ = partial(
    text._,
    deck_size=constants.DECK_SIZE,
    fewest_credits=constants.FEWEST_CREDITS,
    most_heroes=constants.MOST_HEROES,
    first_hand=constants.FIRST_HAND,
    payers=constants.CARDS_TO_PAY_WITH,
    opening=constants.MOST_IN_AN_OPENING,
    shuffles=constants.MOST_SHUFFLES,
    most_credits=constants.MOST_CREDITS_ON_A_CREATURE,
    spending=constants.CREDITS_A_TURN,
    in_a_realm=constants.MOST_IN_A_REALM,
    healings=constants.MOST_HEALINGS,
    immolations=constants.MOST_IMMOLATIONS,
    least=constants.LUCKY_ROLL,
    gain=constants.EXPERIENCE_A_SACRIFICED_CREDIT,
    reward=constants.EXPERIENCE_A_CREDIT,
    double=constants.EXPERIENCE_A_MARKED_CREDIT,
    experience=constants.FIRST_EXPERIENCE,
    king=constants.KINGS_CREDITS,
    walls=NEW_TABLE_SETTINGS.walls,
    draw=NEW_TABLE_SETTINGS.cards_a_turn,
    full_draws=NEW_TABLE_SETTINGS.full_draws,
    turns=NEW_TABLE_SETTINGS.last_turn,
    costly=constants.COSTLY_CREATURE,
    price=NEW_TABLE_SETTINGS.credit_price,
)

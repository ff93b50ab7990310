"""A `_` that fills a text's placeholders from the rules' constants and default settings."""

from functools import partial

from tabletop.rules import constants
from tabletop.rules.constants import MOST_MODELS
from tabletop.rules.setup import Settings
from waystation.engine import text

_ = partial(
    text._,
    crawl=constants.CRAWL,
    zone=constants.CONTROL_ZONE,
    back_away=constants.BACKING_AWAY,
    flyer=constants.FLYER_DISTANCE,
    holding=constants.HOLDING_RANGE,
    notice=constants.NOTICE_RANGE,
    next_to=constants.NEXT_TO,
    last_step=constants.LAST_STEP,
    arc=2 * constants.HALF_ARC,
    half_arc=constants.HALF_ARC,
    through=constants.MODELS_TO_BREAK_THROUGH,
    fall=constants.FALL_STRENGTH,
    impact=constants.IMPACT_STRENGTH,
    in_the_way=constants.IN_THE_WAY_NEEDS,
    fate=constants.FATE_NEEDS,
    fall_catch=constants.FALL_CATCH_NEEDS,
    catch=constants.CATCH_NEEDS,
    stab=constants.STAB_NEEDS,
    courage=constants.COURAGE_NEEDS,
    evils_tie=constants.EVIL_WINS_TIE,
    models=MOST_MODELS,
    points=Settings().points_limit,
    rounds=Settings().last_round,
)

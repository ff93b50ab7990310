"""A `_` that fills a text's placeholders from the rules' constants and default settings."""

from functools import partial

from msgspec.structs import asdict

from explorer.rules import constants, setup
from waystation.engine import text

_ = partial(
    text._,
    fewest=constants.FEWEST_PLAYERS,
    most=constants.MOST_PLAYERS,
    kinds=len(setup.CUBES),
    leaders=len(constants.LEADERS),
    controller=constants.CONTROLLER,
    spare=constants.SPARE_IN_HAND,
    last_hand=constants.SPARE_IN_HAND + 1,
    face_down=constants.FACE_DOWN,
    steps=constants.STEPS,
    **{kind.value: toll for kind, toll in setup.TOLL.items()},
    **asdict(setup.Settings()),
)

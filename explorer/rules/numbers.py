"""The rules' numbers, as placeholders for the sentences that quote them."""

from msgspec.structs import asdict

from explorer.rules import setup
from waystation.engine.text import Text

NUMBERS = {
    "fewest": setup.FEWEST_PLAYERS,
    "most": setup.MOST_PLAYERS,
    "kinds": len(setup.CUBES),
    "leaders": len(setup.LEADERS),
    "controller": setup.CONTROLLER,
    "spare": setup.SPARE_IN_HAND,
    "last_hand": setup.SPARE_IN_HAND + 1,
    "face_down": setup.FACE_DOWN,
    "steps": setup.STEPS,
    **{kind.value: toll for kind, toll in setup.TOLL.items()},
    **asdict(setup.Settings()),
}


def _(message: str) -> Text:
    """It has gettext's name, so that its messages are found for translation."""
    return Text(message, NUMBERS)

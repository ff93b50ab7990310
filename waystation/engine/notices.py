"""Events of the table itself, which are the same in every game."""

from waystation.engine.game import Telling
from waystation.engine.play import Event
from waystation.engine.text import Text, _

LINES = {
    "table.paused": _("The master pauses the table."),
    "table.resumed": _("Play goes on."),
    "table.clock_set": _("The turn clock is set to {seconds} s."),
    "table.clock_off": _("The turn clock is off."),
    "table.skipped": _("{who} has not answered, so the table answers for them."),
    "table.back": _("{who} is back in the game."),
    "table.to_bot": _("A bot plays for {who}."),
    "table.from_bot": _("{who} is back in the game."),
    "table.removed": _("The master takes {who} off the table."),
    "table.rewound": _("The master turns back time."),
    "table.undone": _("{who} takes back a move."),
}


def tell(event: Event) -> Telling:
    return Telling(event.code, Text(LINES[event.code].message, event.data), event.data)

"""Who may send a command to a table, and when. The rules then say whether it is legal."""

from collections.abc import Mapping

from waystation.engine.refusals import Refusal
from waystation.engine.text import _
from waystation.engine.world import MASTER, SCREEN
from waystation.tables.models import Table
from waystation.tables.moves.pending import Sender


class NotYours(Refusal):
    code = "forbidden"


class Closed(Refusal):
    code = "closed"


class Paused(Refusal):
    code = "paused"


def authorise(
    table: Table, sender: Sender, devices: Mapping[int, str], is_repeat: bool = False
) -> None:
    """`devices` holds each seat's. A repeat is answered even if play has stopped since."""
    if sender.seat == SCREEN:
        raise NotYours(_("A table screen only watches."))
    if sender.device not in (None, devices.get(sender.seat)) and not table.closed_at:
        raise NotYours(_("This seat is no longer yours."))
    if is_repeat:
        return
    if table.closed_at:
        raise Closed(_("This table is closed."))
    if table.paused_at and sender.seat != MASTER and not sender.by:
        raise Paused(_("The master has paused the table."))

"""What version 0.5.0 stored of tables with no phones. This is called through `Server.call`."""

from dungeon.rules.card_numbers import card_numbered
from waystation.tables.models import Table
from waystation.tables.moves import sharing
from waystation.tables.storage import events_between, world_of
from waystation.treasury.models import PaperParty, Taking
from waystation.treasury.parties import recording


def summary(secret, printed_code, skirmish):
    table = sharing.table_shared_by(secret)
    delve = world_of(table)
    earlier = [world_of(table, move) for move in table.moves.order_by("version")]
    on_paper = list(Taking.objects.exclude(party=None).values_list("name", flat=True))
    recording.reverse(PaperParty.objects.get().pk, "A test", "master")
    return {
        "on the tablet": [seat.name for seat in table.seats.filter(device=table.shared_device)],
        "named cards": sorted(delve.card(card).key for card in delve.on_trust),
        "scanned": card_numbered(delve.setup.cards, printed_code).key,
        "the log ends at the present": len(earlier) > 64 and earlier[-1] == delve,
        "last event": events_between(table, 0, table.version)[-1].code,
        "skirmish asks": Table.objects.get(code=skirmish).asked,
        "on paper": sorted(on_paper),
    }

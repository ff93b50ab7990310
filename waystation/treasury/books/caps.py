"""How much a character may have without the master's permission (DUN-68)."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Count, Q, QuerySet, Sum
from django.utils import timezone

from waystation.engine.effects import Award
from waystation.treasury.models import Event, Settlement, Taking

How = Settlement.How
RECENT = timedelta(hours=1)


@dataclass
class Amount:
    coins: int = 0
    certificates: int = 0


def used_in(periods: set[tuple[int, str]]) -> dict[tuple[int, str], Amount]:
    """What has been paid and certified for each (character, period), in one query."""
    settled = Settlement.objects.filter(
        taking__character__in={character for character, _period in periods},
        taking__period__in={period for _character, period in periods if period},
    )
    rows = settled.values_list("taking__character", "taking__period").annotate(
        paid=Sum("coins", filter=Q(how=How.PAID), default=0),
        certified=Count("pk", filter=Q(how=How.CERTIFIED, undoes=None, undoing=None)),
    )
    found = {(who, period): Amount(paid, certified) for who, period, paid, certified in rows}
    return {period: found.get(period, Amount()) for period in periods}


def within_cap(taking: Taking, used: Amount) -> int:
    """The coins, or for an item 1 or 0, that fit under the cap."""
    if taking.kind == Taking.Kind.ITEM:
        return int(taking.certificate_cap is None or used.certificates < taking.certificate_cap)
    if taking.coin_cap is None:
        return taking.coins_left
    return max(0, min(taking.coins_left, taking.coin_cap - used.coins))


def _takings(character_id: int, game: str) -> QuerySet[Taking]:
    return Taking.objects.filter(character=character_id, game=game, event=Event.present())


def prizes_won(character_id: int, game: str) -> int:
    """At every table of this game in the present event, paid or still waiting."""
    prizes = _takings(character_id, game).filter(kind=Taking.Kind.PRIZE)
    paid = Settlement.objects.filter(taking__in=prizes, how=How.PAID)
    waiting = prizes.aggregate(total=Sum("coins_left", default=0))["total"]
    return int(waiting + paid.aggregate(total=Sum("coins", default=0))["total"])


def of_the_last_hour(character_id: int, game: str) -> Iterator[Taking]:
    """Age is summed from the gaps between them, so a clock that was put back changes nothing."""
    from_tables = _takings(character_id, game).exclude(source="", party=None)
    kept = from_tables.exclude(settlements__how__in=[How.WITHDRAWN, How.OFFERED])
    later, ago = timezone.now(), timedelta()
    for taking in kept.order_by("-pk"):
        ago += max(later - taking.arrived_at, timedelta())
        if ago > RECENT:
            return
        later = taking.arrived_at
        yield taking


def _has_played_elsewhere(character_id: int, game: str, table: str) -> bool:
    return Taking.objects.filter(character=character_id, game=game).exclude(source=table).exists()


def is_hopping(award: Award, character_id: int, game: str, table: str) -> bool:
    """Each table has cycles of its own, so moving between tables must not get round the cap."""
    if award.allowance is None or not _has_played_elsewhere(character_id, game, table):
        return False
    return is_past_cap_after(of_the_last_hour(character_id, game), award, table, Amount())


def is_past_cap_after(recent: Iterable[Taking], award: Award, table: str, unsaved: Amount) -> bool:
    """`unsaved` is what comes from this table before the award, and is no taking yet."""
    if award.allowance is None or award.offered:
        return False
    is_item = award.kind == "item"
    counted = [
        (taking.source, 1 if is_item else taking.units * taking.price)
        for taking in recent
        if (taking.kind == Taking.Kind.ITEM) == is_item
        and (taking.source != table or taking.period == f"{table}:{award.allowance.period}")
    ]
    total = sum(amount for _source, amount in counted)
    total += 1 if is_item else award.units * award.price
    total += unsaved.certificates if is_item else unsaved.coins
    cap = award.allowance.certificates if is_item else award.allowance.coins
    return total > cap and any(source != table for source, _amount in counted)

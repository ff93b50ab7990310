"""Receiving takings from the tables, and settling them at the desk.

Each settling function takes what the master saw as still owed. If that has changed, somebody
else has got there first, or this is a retry, and nothing is paid twice.
"""

from dataclasses import dataclass

from django.db import transaction
from django.db.models import Count, Q, Sum
from django.utils.translation import gettext as _

from waystation.engine.effects import Award
from waystation.problems import Problem
from waystation.treasury import certificates, ledger, links
from waystation.treasury.models import Certificate, Character, Entry, Settlement, Taking

How = Settlement.How


@dataclass
class Used:
    """What a character has had in one period, to set against its caps."""

    coins: int = 0
    certificates: int = 0


def used_in(periods: set[tuple[int, str]]) -> dict[tuple[int, str], Used]:
    """For each (character, period), in one query."""
    rows = (
        Settlement.objects.filter(
            taking__character__in={character for character, _period in periods},
            taking__period__in={period for _character, period in periods},
        )
        .values_list("taking__character", "taking__period")
        .annotate(
            paid=Sum("coins", filter=Q(how=How.PAID), default=0),
            certified=Count("pk", filter=Q(how=How.CERTIFIED)),
        )
    )
    found = {
        (character, period): Used(paid, certified) for character, period, paid, certified in rows
    }
    return {period: found.get(period, Used()) for period in periods}


def within_cap(taking: Taking, used: Used) -> int:
    """The coins, or for an item 1 or 0, that need no word from the master."""
    if taking.kind == Taking.Kind.ITEM:
        return int(taking.certificate_cap is None or used.certificates < taking.certificate_cap)
    if taking.coin_cap is None:
        return taking.coins_left
    return max(0, min(taking.coins_left, taking.coin_cap - used.coins))


@transaction.atomic
def receive(award: Award, character: Character, game: str, source: str) -> Taking:
    allowance = award.allowance
    taking = Taking.objects.create(
        character=character,
        kind=award.kind,
        name=award.name,
        description=award.description,
        game=game,
        item_key=award.item_key,
        units=award.units,
        price=award.price,
        coins_left=award.units * award.price,
        buyers=award.buyers,
        altar=award.altar,
        source=source,
        period=f"{source}:{allowance.period}" if allowance else "",
        coin_cap=allowance.coins if allowance else None,
        certificate_cap=allowance.certificates if allowance else None,
    )
    if award.offered:
        offer(taking.pk, taking.coins_left, character.name)
    elif award.item_key:
        links.announce(links.Change((), game, award.item_key))
    return taking


def _claim(taking_id: int, coins_seen: int) -> Taking:
    owner = Taking.objects.values_list("character", flat=True).get(pk=taking_id)
    # The character's row stands for all their takings, since those share caps.
    Character.objects.select_for_update(no_key=True).get(pk=owner)
    taking = Taking.objects.select_related("character").get(pk=taking_id)
    if not taking.waiting or taking.coins_left != coins_seen:
        raise Problem(_("%(taking)s has been dealt with already.") % {"taking": taking})
    return taking


def _allowed(taking: Taking) -> int:
    period = (taking.character_id, taking.period)
    return within_cap(taking, used_in({period})[period])


def _past_cap(taking: Taking) -> Problem:
    message = _("%(taking)s is past what %(name)s may have in this cycle, and needs your word.")
    return Problem(message % {"taking": taking, "name": taking.character})


def _settle(taking: Taking, how: How, coins: int, by: str, **made: Entry | Certificate) -> None:
    taking.coins_left -= coins
    taking.waiting = taking.coins_left > 0
    taking.save(update_fields=["coins_left", "waiting"])
    Settlement.objects.create(taking=taking, how=how, coins=coins, by=by, **made)


@transaction.atomic
def pay(
    taking_id: int, coins_seen: int, by: str, *, buyer: str = "", past_cap: bool = False
) -> int:
    """Pay what the cap allows (DUN-68), and leave the rest waiting. Returns the coins paid."""
    taking = _claim(taking_id, coins_seen)
    kind, why = Entry.Kind.CASH, f"{taking} ({taking.source})"
    if taking.kind == Taking.Kind.ITEM:
        raise Problem(_("%(taking)s earns a certificate, not coins.") % {"taking": taking})
    if taking.kind == Taking.Kind.GOODS:
        if buyer not in taking.buyers:  # DUN-49
            message = _(
                "%(taking)s can be sold only to a nearby city that is friendly to %(name)s."
            )
            raise Problem(message % {"taking": taking, "name": taking.character})
        kind, why = Entry.Kind.SALE, f"{why} → {buyer}"
    coins = taking.coins_left if past_cap else _allowed(taking)
    if taking.coins_left and not coins:
        raise _past_cap(taking)
    _settle(taking, How.PAID, coins, by, entry=ledger.post(kind, taking.character, coins, why, by))
    return coins


@transaction.atomic
def offer(taking_id: int, coins_seen: int, by: str) -> None:
    """DUN-51."""
    taking = _claim(taking_id, coins_seen)
    if not taking.altar:
        raise Problem(_("%(taking)s cannot be made an offering.") % {"taking": taking})
    why, coins = f"{taking} ({taking.source}) → {taking.altar}", taking.coins_left
    entry = ledger.post(Entry.Kind.OFFERING, taking.character, coins, why, by)
    _settle(taking, How.OFFERED, coins, by, entry=entry)


@transaction.atomic
def certify(taking_id: int, by: str, *, past_cap: bool = False) -> Certificate:
    taking = _claim(taking_id, 0)
    if taking.kind != Taking.Kind.ITEM:
        raise Problem(_("%(taking)s earns coins, not a certificate.") % {"taking": taking})
    if not past_cap and not _allowed(taking):
        raise _past_cap(taking)
    known = (i for i in links.table_items() if (i.game, i.key) == (taking.game, taking.item_key))
    card = next(
        known, links.TableItem(taking.game, taking.item_key, taking.name, taking.description)
    )
    certificate = certificates.issue(
        taking.name, taking.character, by, units=taking.units, card=card
    )
    _settle(taking, How.CERTIFIED, 0, by, certificate=certificate)
    return certificate


@transaction.atomic
def decline(taking_id: int, coins_seen: int, by: str) -> None:
    taking = _claim(taking_id, coins_seen)
    _settle(taking, How.DECLINED, taking.coins_left, by)
    if taking.item_key:
        links.announce(links.Change((), taking.game, taking.item_key))


def keys_held(game: str, keys: list[str]) -> set[str]:
    """Those of these items that stand certified, or are waiting to be."""
    standing = Certificate.objects.filter(status=Certificate.Status.STANDING)
    return {
        key
        for held in (standing, Taking.objects.filter(waiting=True))
        for key in held.filter(game=game, item_key__in=keys).values_list("item_key", flat=True)
    }

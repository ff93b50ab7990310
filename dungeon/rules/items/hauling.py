"""Resources, and the captives who help to carry them (DUN-34, DUN-36, DUN-37, DUN-42)."""

from collections.abc import Iterable
from functools import partial
from math import ceil

from dungeon.rules import events
from dungeon.rules.items.deck import discard, lose_loads
from dungeon.rules.names import card_name
from dungeon.rules.state import Delve, Hero, Load, Play
from waystation.engine.offers import Action, Number, OneOf, Option, action
from waystation.engine.refusals import Reason
from waystation.engine.text import _

NO_HANDS = Reason(_("You and your captives can carry no more."), "DUN-34")


def carriers(hero: Hero) -> int:
    return 1 + len(hero.captives)


def carriers_needed(delve: Delve, loads: list[Load]) -> int:
    return sum(ceil(load.units / delve.card(load.card).carry) for load in loads)


def room_for(delve: Delve, hero: Hero, card_id: int) -> int:
    """How many more units of this resource the hero's caravan can take."""
    others = [load for load in hero.loads if load.card != card_id]
    held = sum(load.units for load in hero.loads if load.card == card_id)
    return (carriers(hero) - carriers_needed(delve, others)) * delve.card(card_id).carry - held


def move_units(source: list[Load], to: list[Load], card_id: int, units: int) -> None:
    load = next(load for load in source if load.card == card_id)
    load.units -= units
    if not load.units:
        source.remove(load)
    if same := next((load for load in to if load.card == card_id), None):
        same.units += units
    else:
        to.append(Load(card_id, units))


def ground(delve: Delve, hero: Hero) -> list[Load]:
    return delve.cells[delve.party_of(hero).tile].loads


def note_laid(delve: Delve, hero: Hero, card_id: int) -> None:
    """On a real board, only the party that lays a load is known to stand by it (DUN-101)."""
    party = delve.party_of(hero)
    if delve.refereed and card_id not in party.laid_here:
        party.laid_here = [*party.laid_here, card_id]


def pick_up(play: Play, hero: Hero, card_id: int, units: int) -> None:
    move_units(ground(play.world, hero), hero.loads, card_id, units)
    play.emit(events.PickedUp(hero.name, play.world.card(card_id).key, units))


def put_down(play: Play, hero: Hero, card_id: int, units: int) -> None:
    # What a practice party puts down is lost, or a paid party could pick it up (DUN-79).
    lost: list[Load] = []
    move_units(hero.loads, lost if hero.practice else ground(play.world, hero), card_id, units)
    lose_loads(play.world, lost)
    note_laid(play.world, hero, card_id)
    play.emit(events.PutDown(hero.name, play.world.card(card_id).key, units))


def _drop_what_nobody_carries(play: Play, hero: Hero) -> None:
    delve = play.world
    while carriers_needed(delve, hero.loads) > carriers(hero):
        load = hero.loads[-1]
        put_down(play, hero, load.card, (load.units - 1) % delve.card(load.card).carry + 1)


def release(play: Play, hero: Hero, card_id: int) -> None:
    hero.captives.remove(card_id)
    discard(play.world, card_id)
    play.emit(events.Released(hero.name, play.world.card(card_id).key))
    _drop_what_nobody_carries(play, hero)


def hand_over_captive(play: Play, hero: Hero, card_id: int, to: int) -> None:
    taker = play.world.hero(to)
    hero.captives.remove(card_id)
    taker.captives.append(card_id)
    play.emit(events.Gave(hero.name, play.world.card(card_id).key, taker.name))
    _drop_what_nobody_carries(play, hero)


def hauling_actions(delve: Delve, hero: Hero) -> Iterable[Action]:
    # Another party may have taken some since the phone last looked.
    shared = "DUN-84" if len(delve.lanes) > 1 else None
    for load in ground(delve, hero):
        most = min(load.units, room_for(delve, hero, load.card))
        yield action(
            "pick_up",
            _("Pick up {card}", card=card_name(delve, load.card)),
            partial(pick_up, hero=hero, card_id=load.card),
            Number("units", _("How many?"), 1, most, default=most, rule=shared),
            args={"load": load.card},
            icon="knapsack",
            why_not=None if most > 0 else NO_HANDS,
        )
    for load in hero.loads:
        do = partial(put_down, hero=hero, card_id=load.card)
        units = Number("units", _("How many?"), 1, load.units, default=load.units)
        yield action("put_down", _("Put down"), do, units, args={"load": load.card})
    takers = [Option(other.seat, other.name) for other in delve.companions(hero)]
    for captive in hero.captives:
        do = partial(release, hero=hero, card_id=captive)
        yield action("release", _("Set free"), do, args={"captive": captive})
        if takers:
            do = partial(hand_over_captive, hero=hero, card_id=captive)
            to = OneOf("to", _("To whom?"), takers)
            yield action("give_captive", _("Give"), do, to, args={"captive": captive})

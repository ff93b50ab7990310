"""The offers to appease and to flee (EXP-14, EXP-22, EXP-23). The caller says what they do."""

from collections.abc import Callable, Iterable
from functools import partial

from explorer.rules.creatures.movement import MUST_APPEASE, hostile_at
from explorer.rules.names import creature_name, tile_param
from explorer.rules.places import Place
from explorer.rules.resources import some_of
from explorer.rules.setup import TOLL
from explorer.rules.state import Creature, Land, Party
from waystation.engine.offers import Action, Value, action
from waystation.engine.refusals import Reason
from waystation.engine.text import Text, _, ngettext

Do = Callable[..., None]
TOO_FAR_TO_FLEE = Reason(_("Flee to a neighbouring tile."), "EXP-21")


def appease_action(party: Party, creature: Creature, do: Do, warning: Text) -> Action:
    toll, kind = TOLL[creature.kind], creature_name(creature.kind)
    cost = ngettext("It costs {count} resource.", "It costs {count} resources.", toll)
    if len(party.screen) < toll:
        cost = _("{cost} You have fewer, so you lose all, and everybody is told.", cost=cost)
    return action(
        "appease",
        _("Appease the {kind}", kind=kind),
        do,
        *some_of(party, _("What do you give up?"), toll),
        args={"tile": str(creature.tile)},
        confirm=_("{cost} {warning}", cost=cost, warning=warning),
    )


def ways_to_flee(land: Land, party: Party, trail: list[Place]) -> list[Place]:
    beside = land.beside(party.tile) if party.tile == trail[-1] else []
    return [place for place in beside if place not in trail]


def flight_actions(
    land: Land, party: Party, trail: list[Place], flee: Do, appease: Do
) -> Iterable[Action]:
    ways = {place: hostile_at(land, party, place) for place in ways_to_flee(land, party, trail)}
    clear = [place for place, creature in ways.items() if not creature]

    def explain(place: Value) -> Reason:
        if place in trail:
            return Reason(_("A flight never goes back the way it came."), "EXP-22")
        return MUST_APPEASE if place in ways else TOO_FAR_TO_FLEE

    blocked = None if clear else Reason(_("Every way out has a creature."), "EXP-22")
    yield action("flee", _("Flee"), flee, tile_param(land, clear), why_not=blocked, explain=explain)
    for creature in filter(None, ways.values()):
        do = partial(appease, creature=creature)
        yield appease_action(party, creature, do, _("Then you must flee on."))

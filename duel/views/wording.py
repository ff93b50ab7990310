"""Events in words."""

from typing import Any, TypedDict

from msgspec import Struct

from duel.rules import events
from duel.rules.cards import Kind, Mark
from duel.rules.constants import LOW_ROLL, MOST_SHUFFLES
from duel.rules.state import Board
from duel.views.faces import card_face
from waystation.engine import lobby
from waystation.engine.events import TypedEvent, Wording
from waystation.engine.text import Listing, Text, _, content, ngettext

LINES: dict[type[TypedEvent], Text] = {
    **lobby.EVENT_LINES,
    events.Began: _("{who} and {other} meet in a duel."),
    events.ChoseDeck: _("{who} has chosen a deck."),
    events.RealmShown: _("{who} defends the realm: {realm}."),
    events.Redrew: _("{who} has no creature to pay for, and shuffles again."),
    events.CannotOpen: _("After {shuffles} shuffles, {who} still has no creature to pay for."),
    events.ChoseOpening: _("{who} is ready."),
    events.Opened: ngettext(
        "{who} lays {count} creature face down.", "{who} lays {count} creatures face down.", 0
    ),
    events.Tossed: _("The die shows {die}: 1 to {low} is for {who}, and {high} to 6 for {other}."),
    events.Starts: _("{who} starts."),
    events.NothingLeft: _("{who} has nothing left to do, so the turn ends."),
    events.SuppliesRanLow: _("Supplies run low: from now on {who} draws one card a turn."),
    events.TurnBegan: _("{who}: turn {count}."),
    events.Drew: _("{who} draws: {cards}."),
    events.Draws: ngettext("{who} draws {count} card.", "{who} draws {count} cards.", 0),
    events.Banked: ngettext(
        "{who} adds {count} credit to the reserve.", "{who} adds {count} credits to the reserve.", 0
    ),
    events.Reshuffled: _("The discards of {who} are shuffled into a new deck."),
    events.Played: _("{who} plays {card}."),
    events.Cast: _("{who} casts {card}."),
    events.Immolated: _("{who} immolates {card}, and recovers {count}."),
    events.Recovered: _("{who} recovers {count}."),
    events.Bought: ngettext(
        "{who} buys {count} credit for {cost} experience.",
        "{who} buys {count} credits for {cost} experience.",
        0,
    ),
    events.Learned: _("{who} gains {count} experience."),
    events.TurnedUp: _("A creature of {who} turns up: {card}."),
    events.Moved: _("{card} marches."),
    events.CavesPassed: _("{card} rolls {die}, and finds the way through the caves."),
    events.CavesFailed: _("{card} rolls {die}, and loses the way in the caves."),
    events.HitThorns: _("{card} is caught in the thorns."),
    events.AttackedCreature: _("{card} attacks {victim}: {sum}."),
    events.AttackedWalls: _("{card} attacks the walls: {sum}."),
    events.AttackedKing: _("{card} attacks the King: {sum}."),
    events.Wounded: ngettext("{card} loses {count} credit.", "{card} loses {count} credits.", 0),
    events.Defeated: _("{card} falls, and {other} gains {count} experience."),
    events.Perished: _("{card} dies."),
    events.Faded: _("{card} has no credit left, and dies."),
    events.WallsDamaged: _("The walls of {who} are down to {count}."),
    events.WallsFell: _("The walls of {who} fall!"),
    events.Stormed: _("{card} storms into the castle."),
    events.KingHurt: _("The King of {who} is down to {count}."),
    events.KingFell: _("The King of {who} falls!"),
    events.Healed: _("{card} is healed by {count}."),
    events.Sacrificed: _("{who} sacrifices {count} of {card}, for {gain} experience."),
    events.Rebuilt: _("The walls of {who} are rebuilt to {count}."),
    events.Snared: _("{card} is snared."),
    events.Repelled: _("{card} is pushed back."),
    events.Enraged: _("{card} attacks {count} stronger in this turn."),
    events.Warded: _("{card} is safe from attack for a turn."),
    events.Guided: _("{card} ignores hazards in this turn."),
    events.SideCorrected: _("The master makes a correction for {who}."),
    events.CreatureCorrected: _("The master corrects {card}."),
    events.CreatureRemoved: _("The master removes {card}."),
}
ONLY_FOR_WORDS = frozenset({"who", "other", "card", "victim", "cards", "field", "count"})


class SmallFace(Struct, omit_defaults=True):
    """What a small card shows."""

    name: Text
    kind: Kind
    title: Text
    cost: int
    icon: str
    colour: str = ""
    hero: bool = False
    mark: Mark | None = None
    # The words beside a card that is played or cast.
    lines: list[Text] = []


class Extras(TypedDict, total=False):
    # The card and any victim, which may be gone from the view by then.
    faces: list[SmallFace]


def _sum_in_figures(attack: events.Attack) -> str:
    first, *rest = (amount for _term, amount in attack.terms)
    steps = "".join(f" {'−' if amount < 0 else '+'} {abs(amount)}" for amount in rest)
    return f"{first}{steps} = {attack.count}" if rest else str(attack.count)


def _small_face(board: Board, key: str, with_lines: bool = False) -> SmallFace:
    face = card_face(board.setup.cards_by_key[key])
    lines = (face.lines[: len(face.effects)] or [face.flavour]) if with_lines else []
    shown = face.name, face.kind, face.title, face.cost, face.icon
    return SmallFace(*shown, face.colour, face.hero, face.mark, lines)


class DuelWording(Wording[Board]):
    lines = LINES
    more_placeholders = ("sum", "low", "high", "shuffles")
    extras_type = Extras

    def words(self, world: Board, event: TypedEvent) -> dict[str, Any]:
        def name(key: str) -> Text:
            return content(world.setup.cards_by_key[key].name)

        match event:
            case events.AttackedCreature(card=card, victim=victim):
                return {"card": name(card), "victim": name(victim), "sum": _sum_in_figures(event)}
            case events.Attack():
                return {"card": name(event.card), "sum": _sum_in_figures(event)}
            case events.CardEvent():
                return {"card": name(event.card)}
            case events.Drew():
                return {"cards": Listing([name(key) for key in event.cards])}
            case events.RealmShown():
                return {"realm": content(world.setup.realms_by_key[event.realm].name)}
            case events.CannotOpen():
                return {"shuffles": MOST_SHUFFLES}
            case events.Tossed():
                return {"low": LOW_ROLL, "high": LOW_ROLL + 1}
        return {}

    def unsent(self, kind: type[TypedEvent]) -> frozenset[str]:
        if kind is lobby.Arrived:
            return frozenset()
        unsent = ONLY_FOR_WORDS.intersection(kind.__struct_fields__)
        return unsent - {"count"} if issubclass(kind, events.Attack | events.Healed) else unsent

    def extras(self, world: Board, event: TypedEvent) -> Extras:
        match event:
            case events.Played() | events.Cast():
                return {"faces": [_small_face(world, event.card, with_lines=True)]}
            case events.AttackedCreature():
                return {"faces": [_small_face(world, key) for key in (event.card, event.victim)]}
            case events.Attack() | events.Immolated():
                return {"faces": [_small_face(world, event.card)]}
        return {}

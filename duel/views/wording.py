"""Events in words."""

from typing import Any

from duel.rules.state import Board
from duel.views.faces import CardFace, card_face
from waystation.engine import lobby
from waystation.engine.events import Event, Telling
from waystation.engine.game import without
from waystation.engine.text import Listing, Text, _, content, ngettext

LINES = {
    **lobby.LINES,
    "began": _("{who} and {other} meet in a duel."),
    "chose_deck": _("{who} has chosen a deck."),
    "realm": _("{who} defends the realm: {realm}."),
    "redrew": _("{who} has no creature to pay for, and shuffles again."),
    "cannot_open": _("After three shuffles, {who} still has no creature to pay for."),
    "sealed": _("{who} is ready."),
    "opened": ngettext(
        "{who} lays {count} creature face down.", "{who} lays {count} creatures face down.", 0
    ),
    "tossed": _("The die shows {die}: 1 to 3 is for {who}, and 4 to 6 for {other}."),
    "starts": _("{who} starts."),
    "turn": _("{who}: turn {count}."),
    "drew": _("{who} draws: {cards}."),
    "draws": ngettext("{who} draws {count} card.", "{who} draws {count} cards.", 0),
    "banked": ngettext(
        "{who} adds {count} credit to the reserve.", "{who} adds {count} credits to the reserve.", 0
    ),
    "reshuffled": _("The discards of {who} are shuffled into a new deck."),
    "played": _("{who} plays {card}."),
    "cast": _("{who} casts {card}."),
    "immolated": _("{who} immolates {card}, and recovers {count}."),
    "recovered": _("{who} recovers {count}."),
    "learned": _("{who} gains {count} experience."),
    "turned_up": _("A creature of {who} turns up: {card}."),
    "moved": _("{card} marches."),
    "lucky": _("{card} rolls {die}, and finds the way through the caves."),
    "unlucky": _("{card} rolls {die}, and loses the way in the caves."),
    "thorns": _("{card} is caught in the thorns."),
    "attacked": _("{card} attacks {victim}: {sum}."),
    "attacked_walls": _("{card} attacks the walls: {sum}."),
    "attacked_king": _("{card} attacks the King: {sum}."),
    "wounded": ngettext("{card} loses {count} credit.", "{card} loses {count} credits.", 0),
    "defeated": _("{card} falls, and {other} gains {count} experience."),
    "perished": _("{card} dies."),
    "faded": _("{card} has no credit left, and dies."),
    "walls_damaged": _("The walls of {who} are down to {count}."),
    "walls_fell": _("The walls of {who} fall!"),
    "stormed": _("{card} storms into the castle."),
    "king_hurt": _("The King of {who} is down to {count}."),
    "king_fell": _("The King of {who} falls!"),
    "healed": _("{card} is healed by {count}."),
    "sacrificed": _("{who} sacrifices {count} of {card}, for {gain} experience."),
    "rebuilt": _("The walls of {who} are rebuilt to {count}."),
    "snared": _("{card} is snared."),
    "repelled": _("{card} is pushed back."),
    "enraged": _("{card} attacks {count} stronger in this turn."),
    "warded": _("{card} is safe from attack for a turn."),
    "guided": _("{card} fears no hazard in this turn."),
    "corrected": _("The master makes a correction for {who}."),
    "creature_corrected": _("The master corrects {card}."),
    "creature_removed": _("The master removes {card}."),
}
# These show their card, which may be gone from the view by then.
WITH_A_FACE = {"played", "cast", "immolated", "attacked", "attacked_walls", "attacked_king"}
READ_OUT = {"played", "cast"}


def _sum_in_figures(terms: list[Any], blow: int) -> str:
    first, *rest = (amount for _term, amount in terms)
    steps = "".join(f" {'−' if amount < 0 else '+'} {abs(amount)}" for amount in rest)
    return f"{first}{steps} = {blow}" if rest else str(blow)


def _in_brief(face: CardFace) -> dict[str, Any]:
    """What a small card shows."""
    fields = ("name", "kind", "title", "cost", "icon", "colour", "hero", "mark")
    return {name: value for name in fields if (value := getattr(face, name)) or name == "cost"}


def _read_out(face: CardFace) -> dict[str, Any]:
    """A small card, and the words beside it."""
    return _in_brief(face) | {"lines": face.lines[: len(face.effects)] or [face.flavour]}


def tell(board: Board, event: Event) -> Telling:
    data, cards = dict(event.data), board.setup.cards_by_key
    words = data | {
        name: content(cards[data[name]].name) for name in ("card", "victim") if name in data
    }
    if "cards" in data:
        words["cards"] = Listing([content(cards[key].name) for key in data["cards"]])
    if "realm" in data:
        words["realm"] = content(board.setup.realms_by_key[data["realm"]].name)
    if "terms" in data:
        words["sum"] = _sum_in_figures(data["terms"], data["count"])
    if event.code in WITH_A_FACE:
        faces = [card_face(cards[data[name]]) for name in ("card", "victim") if name in data]
        data["faces"] = list(map(_read_out if event.code in READ_OUT else _in_brief, faces))
    if event.code != "arrived":
        data = without(data, "who", "other", "card", "victim", "cards", "field")
    if "terms" not in data and event.code != "healed":
        data.pop("count", None)
    line = LINES[event.code]
    return Telling(event.code, Text(line.message, words, line.plural), data)

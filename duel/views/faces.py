"""Cards and realms, as they are shown. A card's printed lines are made from its effects."""

from functools import lru_cache

from msgspec import Struct

from duel.rules.cards import ON_ENEMIES, Card, CardEffect, Do, Hazard, Hue, Kind, Mark, Reach, Realm
from duel.rules.names import HAZARDS
from waystation.engine.text import Text, _, content, ngettext

USUAL_ICONS = {Kind.CREDIT: "two-coins", Kind.CREATURE: "bestial-fangs", Kind.SPELL: "magic-swirl"}
ENEMIES = {
    Reach.ONE: _("One enemy"),
    Reach.FIELD: _("Each enemy in one field"),
    Reach.ALL: _("Each enemy"),
}
FRIENDS = {
    Reach.ONE: _("One of yours"),
    Reach.FIELD: _("Each of yours in one field"),
    Reach.ALL: _("Each of yours"),
}
GIFTS_ENEMIES = {**ENEMIES, Reach.FIELD: _("Each enemy in your realm")}
GIFTS_FRIENDS = {**FRIENDS, Reach.ONE: _("It"), Reach.FIELD: _("Each of yours in your realm")}


class CardFace(Struct, omit_defaults=True):
    key: str
    name: Text
    kind: Kind
    title: Text
    cost: int
    icon: str
    lines: list[Text]
    flavour: Text
    colour: str = ""
    hero: bool = False
    mark: Mark | None = None
    effects: tuple[CardEffect, ...] = ()


class RealmFace(Struct, omit_defaults=True):
    key: str
    name: Text
    hue: Hue
    icon: str
    # What its field does, and then what its creatures do.
    hazard_line: Text
    lines: list[Text]
    hazard: Hazard | None = None
    beats: str = ""
    roams: bool = False


def effect_line(effect: CardEffect, is_a_gift: bool) -> Text:
    enemies, friends = (GIFTS_ENEMIES, GIFTS_FRIENDS) if is_a_gift else (ENEMIES, FRIENDS)
    who, n = (enemies if effect.do in ON_ENEMIES else friends)[effect.reach], effect.amount
    return {
        Do.HARM: ngettext(
            "{who} loses {count} credit.", "{who} loses {count} credits.", n, who=who
        ),
        Do.SNARE: _("{who} can neither move nor attack in its next turn.", who=who),
        Do.REPEL: _("{who} is pushed one field towards home.", who=who),
        Do.UNMASK: _("{who} is turned face up.", who=who),
        Do.MEND: _("{who} is healed by up to {count}, from your lost credits.", who=who, count=n),
        Do.FURY: _("{who} attacks {count} stronger in this turn.", who=who, count=n),
        Do.WARD: _("{who} is safe from attack until your next turn.", who=who),
        Do.GUIDE: _("{who} ignores the realms’ hazards in this turn.", who=who),
        Do.DRAW: ngettext("Draw {count} card.", "Draw {count} cards.", n),
        Do.FETCH: ngettext(
            "Take {count} credit card from your deck.",
            "Take {count} credit cards from your deck.",
            n,
        ),
        Do.RECOVER: ngettext("Recover {count} lost credit.", "Recover {count} lost credits.", n),
        Do.LEARN: _("Gain {count} experience.", count=n),
        Do.FORTIFY: _("Your walls regain {count}.", count=n),
        Do.BREACH: _("The enemy’s walls lose {count}.", count=n),
    }[effect.do]


def _title(card: Card) -> Text:
    if card.kind is not Kind.CREATURE:
        return _("Spell") if card.kind is Kind.SPELL else _("Credit")
    if card.hero:
        return _("Hero")
    return _("Deity") if card.mark is Mark.DEITY else _("Creature")


@lru_cache(maxsize=1024)
def card_face(card: Card) -> CardFace:
    is_creature = card.kind is Kind.CREATURE
    lines = [effect_line(effect, is_creature) for effect in card.effects]
    if is_creature and lines:
        lines[0] = _("When played: {gift}", gift=lines[0])
    if card.mark:
        lines.append(_("Its defeat gives double experience."))
    return CardFace(
        card.key,
        content(card.name),
        card.kind,
        _title(card),
        card.cost,
        card.icon or USUAL_ICONS[card.kind],
        lines,
        content(card.text),
        card.colour,
        card.hero,
        card.mark,
        card.effects,
    )


@lru_cache(maxsize=64)
def realm_faces(*realms: Realm) -> dict[str, RealmFace]:
    return {realm.key: _realm_face(realm, realms) for realm in realms}


def _realm_face(realm: Realm, realms: tuple[Realm, ...]) -> RealmFace:
    beaten = [content(other.name) for other in realms if other.key == realm.beats]
    beaters = [content(other.name) for other in realms if other.beats == realm.key]
    lines = [_("+1 against {realm}", realm=name) for name in beaten]
    lines += [_("−1 against {realm}", realm=name) for name in beaters]
    if realm.roams:
        lines.append(_("+1 on the battlefield"))
    hazard_line = HAZARDS[realm.hazard] if realm.hazard else _("Anybody may enter.")
    look = content(realm.name), realm.hue, realm.icon
    return RealmFace(realm.key, *look, hazard_line, lines, realm.hazard, realm.beats, realm.roams)

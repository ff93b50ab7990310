"""Content in Cyrillic, with as much of everything as the admin allows."""

from msgspec.structs import replace

import duel.starter
import dungeon.starter
import explorer.starter
from duel import models as duel_rows
from duel.rules import cards as duel_cards
from dungeon import models as dungeon_rows
from dungeon.rules.cards import Card, CardEffect, Do, Kind, Tag
from explorer import models as explorer_rows
from explorer.rules import setup as carcadel
from tabletop import models as tabletop_rows
from tabletop.rules import setup as skirmish
from tabletop.rules.constants import MOST_MODELS


def prose(model, field, end="Конец"):
    length = model._meta.get_field(field).max_length
    return ("Широкий меч жжёт тьму. " * 30)[: length - len(end)] + end


def one_word(model, field="name"):
    return "Щ" * (model._meta.get_field(field).max_length - 1) + "Ё"


def underdark():
    lore = prose(dungeon_rows.CardEffect, "text", "Знание")
    monster = Card(
        "monster",
        one_word(dungeon_rows.Card),
        Kind.MONSTER,
        text=prose(dungeon_rows.Card, "text"),
        hits=99,
        modifier=-9,
        strikes_first=True,
        strikes_all=True,
        shackles=True,
        ignore_roll=6,
        tags=tuple(Tag),
        effects=(CardEffect(Do.FIND, 9, True, subject="monster"),) * 6,
    )
    sage = replace(monster, key="sage", effects=(CardEffect(Do.LEARN, subject=lore),) * 6)
    return replace(dungeon.starter.starter_setup(), cards=[monster, sage])


def realms():
    name = one_word(duel_rows.Card)
    realm = duel_cards.Realm("realm", name, duel_cards.Hue.RED, "sun", beats="realm", roams=True)
    hero = duel_cards.Card(
        "hero",
        name,
        duel_cards.Kind.CREATURE,
        8,
        "realm",
        hero=True,
        mark=duel_cards.Mark.H,
        effects=(duel_cards.CardEffect(duel_cards.Do.MEND, 99, duel_cards.Reach.FIELD),) * 4,
        text=prose(duel_rows.Card, "text"),
    )
    return replace(duel.starter.starter_setup(), cards=[hero], realms=[realm], decks=[])


def land():
    name, powers = one_word(explorer_rows.Tile), tuple(carcadel.Power)
    starter = explorer.starter.starter_setup()
    leaders = [replace(starter.leaders[0], name=name, base=powers, special=powers)]
    tile = carcadel.Tile(
        "tile", name, "rfpr", 1, carcadel.Resource.GOLD, None, tuple(carcadel.Kind)
    )
    return replace(starter, tiles=[tile], leaders=leaders + starter.leaders[1:])


def army():
    """Its profiles, and the warband with its owner."""
    name = one_word(tabletop_rows.Profile)
    hero = skirmish.Profile(
        "hero",
        name,
        skirmish.Side.EVIL,
        2000,
        24,
        10,
        10,
        10,
        10,
        wounds=10,
        might=6,
        will=10,
        fate=6,
        base=4,
        weapon=name,
        bow=skirmish.Bow(name, 72, 10),
        specials=tuple(skirmish.Special),
        spells=(skirmish.Spell(name, skirmish.SpellKind.BLAST, 6, 72),) * 4,
    )
    troop = replace(hero, key="troop", might=0, will=0, fate=0, base=0.5)
    counts = {"hero": MOST_MODELS // 2, "troop": MOST_MODELS // 2}
    return [hero, troop], [(skirmish.Warband("host", name, skirmish.Side.EVIL, counts), name)]

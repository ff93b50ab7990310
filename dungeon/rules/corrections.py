"""The master putting things right: hits, cards, a party's place, and a player who has gone."""

from collections.abc import Iterable
from functools import partial

from dungeon.rules import events
from dungeon.rules.cards import IN_A_PACK, CardEffect, Do, Kind
from dungeon.rules.encounters.effects import bring_about
from dungeon.rules.items.deck import lose_item
from dungeon.rules.items.packs import clashing, excess, found, treasure
from dungeon.rules.leaving import walk_away
from dungeon.rules.names import tile_options
from dungeon.rules.powers import armour_hits, focus_hit, hits_left
from dungeon.rules.setup import Terrain
from dungeon.rules.state import Delve, Hero, Party, Play
from waystation.engine.offers import Action, Number, OneOf, Option, action
from waystation.engine.refusals import Reason
from waystation.engine.text import _, content


def _most_hits(delve: Delve, hero: Hero) -> int:
    return hero.sheet.hits + armour_hits(delve, hero.sheet.armour) + focus_hit(delve, hero)


def set_hits(play: Play, hero: Hero, hits: int) -> None:
    """What is missing comes off as harm does: the armour's first, then a focus's (DUN-5, DUN-6)."""
    delve, sheet = play.world, hero.sheet
    missing = _most_hits(delve, hero) - hits
    sheet.armour_lost = min(missing, armour_hits(delve, sheet.armour))
    missing -= sheet.armour_lost
    if focus := focus_hit(delve, hero):
        sheet.focus_hit_lost = missing > 0
    sheet.wounds = max(0, missing - focus)
    play.emit(events.HitsCorrected(hero.name, hits))


def give_card(play: Play, hero: int, card: str) -> None:
    """Out of the deck or the discards, since no card is ever made (DUN-35)."""
    delve = play.world
    play.emit(events.PackCorrected(delve.hero(hero).name))
    bring_about(play, delve.card_named(card), CardEffect(Do.FIND, subject=card), delve.hero(hero))


def take_card(play: Play, hero: Hero, item: int) -> None:
    taken = next(held for held in hero.items if held.id == item)
    lose_item(play, hero, taken)
    play.emit(events.PackCorrected(hero.name))
    play.emit(events.Lost(hero.name, taken.key), to=play.world.party_of(hero).members)


def move_party(play: Play, party: Party, tile: int) -> None:
    party.tile = party.came_from = tile
    play.emit(events.PlaceCorrected(*events.party_fields(play.world, party)))


def expel(play: Play, seat: int) -> None:
    """As walking away, but at any time. What was due to be discarded goes first (DUN-81)."""
    delve = play.world
    if hero := delve.on_board(seat):
        while extras := found(clashing(delve, hero.items)):
            lose_item(play, hero, extras[-1])
        while excess(delve, delve.party_of(hero)) > 0 and (
            extras := found(treasure(delve, hero.items))
        ):
            lose_item(play, hero, extras[-1])
        walk_away(play, hero)


def correction_actions(delve: Delve) -> Iterable[Action]:
    delvers = [hero for party in delve.parties for hero in delve.members(party)]
    givable = [c for c in delve.setup.cards if c.copies and c.kind in IN_A_PACK | {Kind.RESOURCE}]
    if delvers and givable:
        cards = [
            Option(card.key, content(card.name)) for card in sorted(givable, key=lambda c: c.name)
        ]
        to_whom = OneOf("hero", _("To whom?"), [Option(hero.seat, hero.name) for hero in delvers])
        yield action(
            "give_card",
            _("Give a card"),
            give_card,
            to_whom,
            OneOf("card", _("Which card?"), cards),
            icon="card-draw",
        )
    for hero in delvers:
        most, now = _most_hits(delve, hero), hits_left(delve, hero)
        hits = Number("hits", _("Hits, with armour"), 1, most, default=now)
        yield action(
            "set_hits",
            _("Set the hits"),
            partial(set_hits, hero=hero),
            hits,
            args={"hero": hero.seat},
        )
        if held := [Option(i.id, content(delve.card_named(i.key).name)) for i in found(hero.items)]:
            sure = _("The card goes to the discards.")
            item = OneOf("item", _("Which card?"), held)
            yield action(
                "take_card",
                _("Take a card"),
                partial(take_card, hero=hero),
                item,
                args={"hero": hero.seat},
                confirm=sure,
            )
    tiles = [
        n
        for n, cell in enumerate(delve.cells)
        if cell.face_up and delve.terrain(n) is not Terrain.ROCK
    ]
    for party in delve.parties:
        busy = Reason(_("A party cannot be moved in the middle of an encounter."), "DUN-81")
        yield action(
            "move_party",
            _("Move the party"),
            partial(move_party, party=party),
            OneOf("tile", _("Where to?"), tile_options(delve, tiles), look="tile"),
            args={"party": party.id},
            why_not=busy if delve.in_encounter(party) else None,
        )

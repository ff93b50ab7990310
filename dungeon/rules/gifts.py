"""What each class but the ranger has in place of the ranger's bonus (DUN-93)."""

from dungeon.rules import events
from dungeon.rules.cards import Card, Do, Kind
from dungeon.rules.constants import ROGUE_SLIPS_PAST_ON, WARRIOR_REGAINS
from dungeon.rules.setup import DungeonSetup
from dungeon.rules.sheets import Calling
from dungeon.rules.state import Delve, Hero, Play

LENT_SPELL_DOES = {Calling.MAGE: Do.BLAST, Calling.PRIESTESS: Do.HEAL}


def lent_spell(setup: DungeonSetup, calling: Calling) -> Card | None:
    if not setup.settings.class_gifts or calling not in LENT_SPELL_DOES:
        return None
    wanted = LENT_SPELL_DOES[calling]
    return next((card for card in setup.spells if any(e.do is wanted for e in card.effects)), None)


def spells_of(delve: Delve, hero: Hero) -> list[str]:
    """A caster with none on the sheet is lent one."""
    lent = None if hero.sheet.spells else lent_spell(delve.setup, hero.sheet.calling)
    return [lent.key] if lent else hero.sheet.spells


def roll_to_avoid(setup: DungeonSetup, calling: Calling, card: Card) -> int | None:
    """The least roll that passes this card by, if any does (DUN-21)."""
    if setup.settings.class_gifts and calling is Calling.ROGUE and card.kind is Kind.MONSTER:
        return min(card.ignore_roll or ROGUE_SLIPS_PAST_ON, ROGUE_SLIPS_PAST_ON)
    return card.ignore_roll


def regained_by_winning(setup: DungeonSetup, calling: Calling) -> int:
    return WARRIOR_REGAINS if setup.settings.class_gifts and calling is Calling.WARRIOR else 0


def catch_breath(play: Play, hero: Hero) -> None:
    """After a fight that the party has won."""
    if hits := min(hero.sheet.wounds, regained_by_winning(play.world.setup, hero.sheet.calling)):
        hero.sheet.wounds -= hits
        play.emit(events.CaughtBreath(hero.name, hero.seat, hits))

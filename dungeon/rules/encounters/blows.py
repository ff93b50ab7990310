"""One attack roll against one defence roll (DUN-24), and who may strike whom."""

from collections.abc import Iterable
from functools import partial

from dungeon.rules import events
from dungeon.rules.cards import HARMS, CardEffect, Do
from dungeon.rules.encounters.effects import apply_effects, wound_foe
from dungeon.rules.encounters.using_cards import foe_options, use_actions
from dungeon.rules.names import card_name
from dungeon.rules.powers import attack_modifier, damage, defence_modifier, is_armed
from dungeon.rules.state import Delve, DrawnCard, Hero, Play, Step
from waystation.engine.offers import Action, OneOf, action
from waystation.engine.play import with_dice
from waystation.engine.refusals import Reason
from waystation.engine.text import Text, _

UNARMED = Reason(_("Without a real weapon you cannot strike monsters."), "DUN-4")
OWN_MONSTER_FIRST = Reason(_("You must fight the monster that you drew."), "DUN-26")


def find_foe(delve: Delve, card_id: int) -> DrawnCard | None:
    return next((foe for foe in delve.foes if foe.card == card_id), None)


def targets_of(delve: Delve, seat: int) -> list[DrawnCard]:
    """DUN-25, DUN-26."""
    return [foe for foe in delve.foes if foe.seat == seat] or delve.foes


def strike(play: Play, hero: Hero, foe: int, die: int, foe_die: int) -> None:
    delve = play.world
    monster, card = find_foe(delve, foe), delve.card(foe)
    assert monster is not None
    attack, defence = (die, attack_modifier(delve, hero)), (foe_die, card.modifier)
    lands = sum(attack) > sum(defence)
    play.emit(events.HeroStruck(hero.name, card.key, attack, defence, lands))
    if lands:
        wound_foe(play, monster, damage(delve, hero))


def parry(play: Play, hero: Hero, foe: int, die: int, foe_die: int) -> None:
    delve, card = play.world, play.world.card(foe)
    attack, defence = (foe_die, card.modifier), (die, defence_modifier(delve, hero))
    lands = sum(attack) > sum(defence)
    play.emit(events.FoeStruck(hero.name, card.key, attack, defence, lands))
    if lands:
        harms = [effect for effect in card.effects if effect.do in HARMS]
        apply_effects(play, card, [CardEffect(Do.HURT), *harms], hero)


class FightStep(Step):
    """Scrolls, spells and potions work at any point of a fight (DUN-11)."""

    def asides(self, world: Delve, seat: int) -> Iterable[Action]:
        if hero := world.in_the_encounter(seat):
            yield from use_actions(world, hero)


class Attack(FightStep, tag="attack"):
    """One member's blow in the attack phase (DUN-22)."""

    seat: int

    question_line = _("Your blow: roll to strike.")

    def asks(self, world: Delve) -> list[int]:
        # The unarmed are never asked: it would show what is in their pack (DUN-44), or decide
        # nothing. They use their cards at any point of the fight instead.
        hero = world.in_the_encounter(self.seat)
        return [self.seat] if world.foes and hero and is_armed(world, hero) else []

    def waiting(self, world: Delve, viewer: int) -> Text:
        return _("{name} strikes", name=world.hero(self.seat).name)

    def actions(self, world: Delve, seat: int) -> Iterable[Action]:
        hero = world.hero(seat)
        options = foe_options(world, targets_of(world, seat))
        foe = OneOf("foe", _("Which monster?"), options, otherwise=OWN_MONSTER_FIRST)
        blow = action("strike", _("Strike"), partial(strike, hero=hero), foe, icon="crossed-swords")
        yield with_dice(world, blow, die=_("Your die"), foe_die=_("The monster’s die"))


class Defend(FightStep, tag="defend"):
    """A monster's blow at whoever faces it now (DUN-25), or at each member in turn (DUN-27)."""

    foe: int
    # For a monster that strikes everyone: its one roll, and who has yet to meet it.
    roll: int | None = None
    yet_to_defend: list[int] = []

    def _targets(self, delve: Delve) -> list[int]:
        foe, party = find_foe(delve, self.foe), delve.encountering
        if not foe or not party:
            return []
        if self.roll:
            return [seat for seat in self.yet_to_defend if seat in party.members]
        return party.members if delve.card(self.foe).strikes_all else [foe.seat]

    def asks(self, world: Delve) -> list[int]:
        return self._targets(world)[:1]

    def question(self, world: Delve, seat: int) -> Text:
        return _("{card} strikes at you: roll to defend.", card=card_name(world, self.foe))

    def waiting(self, world: Delve, viewer: int) -> Text:
        name = world.hero(self.asks(world)[0]).name
        return _("{card} strikes at {name}", card=card_name(world, self.foe), name=name)

    def actions(self, world: Delve, seat: int) -> Iterable[Action]:
        hero, others = world.hero(seat), self._targets(world)[1:]

        def defend(play: Play, die: int, foe_die: int = self.roll or 0) -> None:
            parry(play, hero, self.foe, die, foe_die)
            if others:
                play.then(Defend(self.foe, foe_die, others))

        dice = {"die": _("Your die")} | ({} if self.roll else {"foe_die": _("The monster’s die")})
        yield with_dice(world, action("defend", _("Defend"), defend, icon="round-shield"), **dice)

"""The sentence for each event."""

from typing import Any, TypedDict

from tabletop.rules import events
from tabletop.rules.names import ACHIEVERS, SIDES, effect_of, in_words, roll_in_words
from tabletop.rules.state import Battle
from waystation.engine import lobby
from waystation.engine.events import TypedEvent, Wording
from waystation.engine.text import Listing, Text, _, content, ngettext

LINES: dict[type[TypedEvent], Text] = {
    **lobby.EVENT_LINES,
    events.Began: _("{who} and {other} take the field."),
    events.Mustered: _("{who} plays {side}, with {warband}."),
    events.Deployed: _("{who} is ready."),
    events.RoundBegan: _("Round {count} begins."),
    events.Finished: _("{who} has finished this phase."),
    events.RolledForPriority: _("{side} rolls {dice} for priority."),
    events.RolledForFight: _("{side} rolls {dice} for the fight."),
    events.PriorityWon: _("Good rolls {good} and Evil {evil}: {side} has priority."),
    events.PriorityTied: _("Both roll {good} for priority, and roll again."),
    events.Rolled: _("{model}. {why}: {dice}, needing {need}."),
    events.MightSpent: ngettext(
        "{model} spends {count} Might point: {dice}.",
        "{model} spends {count} Might points: {dice}.",
        0,
    ),
    events.Moved: _("{model} moves."),
    events.Charged: _("{model} charges {target}."),
    events.TurnedOrPlaced: _("A model is turned or placed."),
    events.FacedEnemy: _("The models of {who} face the enemy."),
    events.StoodUp: _("{model} stands up."),
    events.SteppedOver: _("That is low enough for {model} to step over."),
    events.Crossed: _("{model} gets across, and stops."),
    events.CrossedAndGoesOn: _("{model} gets across, and may go on."),
    events.JumpFailed: _("{model} fails to get across."),
    events.HelpedUp: _("{model} helps {target} up."),
    events.Fell: _("{model} falls {height:g}″."),
    events.Caught: _("{model} catches {target}!"),
    events.PickedUp: _("{model} picks up {target}."),
    events.Thrown: _("{model} is thrown up to {count}″."),
    events.Crashed: _("{model} crashes into {target}."),
    events.Landed: _("{model} hits the ground."),
    events.KnockedDown: _("{model} is knocked down."),
    events.CreptUp: _("Unseen, {model} creeps up on {target}."),
    events.SpellCast: _("{model} casts {spell} on {target}."),
    events.SpellFailed: _("{spell} fails."),
    events.Resisted: _("{model} resists {spell}."),
    events.Held: _("{model} is held until the round ends."),
    events.Mended: _("{model} regains a Wound."),
    events.ShotFired: _("{model} shoots at {target}."),
    events.ShotStrayed: _("The shot hits {model} instead."),
    events.ShotBlocked: _("The shot hits what is in the way."),
    events.Clashed: _("{goods} ({good}) against {evils} ({evil})."),
    events.MightInClash: ngettext(
        "{model} spends {count} Might point: {good} against {evil}.",
        "{model} spends {count} Might points: {good} against {evil}.",
        0,
    ),
    events.Tied: _("The fight is tied, and the die shows {dice}."),
    events.FightWon: _("{side} wins the fight."),
    events.BackedAway: _("{model} backs away."),
    events.Trapped: _("{model} is trapped."),
    events.Rerolled: _("Bane of Kings: {model} rolls again."),
    events.TooTough: _("That cannot wound {model}."),
    events.Wounded: ngettext("{model} takes {count} wound.", "{model} takes {count} wounds.", 0),
    events.Slain: _("{model} is slain."),
    events.Fled: _("{model} flees the field."),
    events.Broken: _("{side} is broken!"),
    events.AnswersDiffer: _("The answers differ. {who}: “{answer}”. {other}: “{other_answer}”."),
    events.GoalDecided: _("The master says who has met the goal: “{answer}”."),
    events.Disagreed: _("The players disagree, so the goal counts for neither."),
    events.Corrected: _("The master corrects {model}."),
    events.TakenOff: _("The master removes {model}."),
}
THROW_ROLL = _("{model} rolls {dice} for the throw, which makes {need}.")


class Extras(TypedDict, total=False):
    # The fighters of each side.
    names: list[list[Text]]
    # Who rolls, and for what.
    name: Text
    label: Text
    # What a spell does.
    effect: Text


def _figures(dice: list[int]) -> str:
    return ", ".join(map(str, dice))


def _fighters(battle: Battle, clash: events.Clashed) -> list[list[Text]]:
    return [[in_words(battle.setup, name) for name in names] for names in clash.fighters]


class TabletopWording(Wording[Battle]):
    lines = LINES
    more_placeholders = ("good", "evil", "goods", "evils", "answer", "other_answer")
    extras_type = Extras

    def line(self, event: TypedEvent) -> Text:
        is_a_throw = type(event) is events.Rolled and event.why == "distance"
        return THROW_ROLL if is_a_throw else super().line(event)

    def words(self, world: Battle, event: TypedEvent) -> dict[str, Any]:
        setup, words = world.setup, dict[str, Any]()
        if isinstance(event, events.ModelEvent | events.MightInClash):
            words["model"] = in_words(setup, event.model)
        if isinstance(event, events.TargetEvent):
            words["target"] = in_words(setup, event.target)
        if isinstance(event, events.SpellCast | events.SpellFailed | events.Resisted):
            words["spell"] = content(event.spell)
        if isinstance(event, events.Mustered):
            words["warband"] = content(event.warband)
        if isinstance(
            event, events.Mustered | events.PriorityWon | events.FightWon | events.Broken
        ):
            words["side"] = SIDES[event.side]
        if isinstance(event, events.FirstDice):
            words["side"] = SIDES[event.side]
        if isinstance(event, events.AnswersDiffer):
            words["answer"], words["other_answer"] = (ACHIEVERS[one] for one in event.answers)
        if isinstance(event, events.GoalDecided):
            words["answer"] = ACHIEVERS[event.answer]
        if isinstance(event, events.Rolled | events.Tied | events.FirstDice):
            words["dice"] = _figures(event.dice)
        if isinstance(event, events.Rolled):
            words["model"], words["why"] = roll_in_words(setup, event)
        if isinstance(event, events.PriorityTied | events.PriorityWon | events.Clashed):
            words["good"], words["evil"] = map(_figures, event.sides)
        if isinstance(event, events.Clashed):
            words["goods"], words["evils"] = (Listing([*n]) for n in _fighters(world, event))
        return words

    def extras(self, world: Battle, event: TypedEvent) -> Extras:
        match event:
            case events.Clashed():
                return {"names": _fighters(world, event)}
            case events.Rolled():
                name, label = roll_in_words(world.setup, event)
                return {"name": name, "label": label}
            case events.SpellCast():
                return {"effect": effect_of(event.does, event.strength)}
        return {}

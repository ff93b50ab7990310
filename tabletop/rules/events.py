"""What happens in a battle. Tags and fields are a storage format."""

from tabletop.rules.geometry import Point
from tabletop.rules.setup import Side, SpellKind
from tabletop.rules.state import Name, Phase, RollKind
from waystation.engine.events import PlayerEvent, TypedEvent


class ModelEvent(TypedEvent):
    # The name is kept too, since the model may be removed before this is read.
    model: Name
    id: int


class TargetEvent(ModelEvent):
    target: Name


class PathEvent(ModelEvent):
    path: list[Point]


class RollEvent(ModelEvent):
    """Who rolls, and for what."""

    why: RollKind
    victim: Name | None = None
    # Only for a hit that no model strikes, such as a fall's.
    strength: int | None = None


class Began(PlayerEvent, tag="began"):
    other: str


class Mustered(PlayerEvent, tag="mustered"):
    warband: str
    side: Side


class Deployed(PlayerEvent, tag="deployed"): ...


class RoundBegan(TypedEvent, tag="round"):
    count: int


class Finished(PlayerEvent, tag="finished"):
    """A player has ended their part of a phase."""

    phase: Phase


class FirstDice(TypedEvent):
    """One side's real dice, while the other has yet to type its own."""

    side: Side
    dice: list[int]


class RolledForPriority(FirstDice, tag="priority_die"): ...


class RolledForFight(FirstDice, tag="fight_dice"): ...


class PriorityTied(TypedEvent, tag="priority_tied"):
    # Good's dice, then Evil's.
    sides: list[list[int]]


class PriorityWon(TypedEvent, tag="priority"):
    sides: list[list[int]]
    side: Side


class Rolled(RollEvent, tag="rolled", kw_only=True):
    side: Side
    dice: list[int]
    need: str
    percent: int
    passed: bool


class MightSpent(Rolled, tag="might", kw_only=True):
    count: int


class Moved(PathEvent, tag="moved"):
    # Whether the same order has moved another model already.
    follows: bool


class Charged(TargetEvent, tag="charged"):
    path: list[Point]


class TurnedOrPlaced(TypedEvent, tag="turned"):
    id: int


class FacedEnemy(PlayerEvent, tag="faced"): ...


class StoodUp(ModelEvent, tag="stood_up"): ...


class SteppedOver(ModelEvent, tag="stepped_over"): ...


class Crossed(PathEvent, tag="crossed"): ...


class CrossedAndGoesOn(PathEvent, tag="goes_on"): ...


class JumpFailed(ModelEvent, tag="balked"): ...


class HelpedUp(TargetEvent, tag="helped_up"): ...


class Fell(ModelEvent, tag="fell"):
    height: float


class Caught(TargetEvent, tag="caught"): ...


class PickedUp(TargetEvent, tag="picked_up"): ...


class Thrown(ModelEvent, tag="thrown"):
    # In inches.
    count: int
    flight: list[Point]


class Crashed(TargetEvent, tag="struck"): ...


class Landed(ModelEvent, tag="landed"): ...


class KnockedDown(ModelEvent, tag="prone"): ...


class CreptUp(TargetEvent, tag="crept_up"): ...


class SpellCast(TargetEvent, tag="cast"):
    # The target's id.
    at: int
    spell: str
    does: SpellKind
    strength: int


class SpellFailed(TypedEvent, tag="fizzled"):
    spell: str


class Resisted(ModelEvent, tag="resisted"):
    spell: str


class Held(ModelEvent, tag="held"): ...


class Mended(ModelEvent, tag="mended"): ...


class ShotFired(TargetEvent, tag="shot"):
    at: int


class ShotStrayed(ModelEvent, tag="strayed"): ...


class ShotBlocked(TypedEvent, tag="glanced"): ...


class Clashed(TypedEvent, tag="clashed"):
    ids: list[int]
    # Each of these has Good's, then Evil's: names, dice, and the best Fight.
    fighters: list[list[Name]]
    sides: list[list[int]]
    fights: list[int]


class MightInClash(Clashed, tag="clash_might"):
    model: Name
    id: int
    count: int


class Tied(TypedEvent, tag="tied"):
    dice: list[int]


class FightWon(TypedEvent, tag="fight_won"):
    side: Side


class BackedAway(PathEvent, tag="backed_away"): ...


class Trapped(ModelEvent, tag="trapped"): ...


class Rerolled(ModelEvent, tag="again"): ...


class TooTough(ModelEvent, tag="too_tough"): ...


class Wounded(ModelEvent, tag="wounded"):
    count: int


class Slain(ModelEvent, tag="slain"): ...


class Fled(ModelEvent, tag="fled"): ...


class Broken(TypedEvent, tag="broken"):
    side: Side


class AnswersDiffer(PlayerEvent, tag="answers_differ"):
    other: str
    # Of `who`, then of `other`: "neither", or a side.
    answers: list[str]


class GoalDecided(TypedEvent, tag="goal_decided"):
    answer: str


class Disagreed(TypedEvent, tag="disagreed"): ...


class Corrected(ModelEvent, tag="corrected"): ...


class TakenOff(ModelEvent, tag="taken_off"): ...

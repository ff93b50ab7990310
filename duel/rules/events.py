"""What a move reports. The tags and the fields are a storage format."""

from enum import StrEnum
from typing import Literal

from waystation.engine.events import PlayerEvent


class CardEvent(PlayerEvent):
    card: str


class CreatureEvent(CardEvent):
    id: int


class CountEvent(PlayerEvent):
    count: int


class Began(PlayerEvent, tag="began"):
    other: str


class ChoseDeck(PlayerEvent, tag="chose_deck"): ...


class RealmShown(PlayerEvent, tag="realm"):
    realm: str


class Redrew(PlayerEvent, tag="redrew"): ...


class CannotOpen(PlayerEvent, tag="cannot_open"): ...


class ChoseOpening(PlayerEvent, tag="sealed"): ...


class Opened(CountEvent, tag="opened"): ...


class Tossed(PlayerEvent, tag="tossed"):
    other: str
    die: int


class Starts(PlayerEvent, tag="starts"): ...


class NothingLeft(PlayerEvent, tag="nothing_left"): ...


class SuppliesRanLow(PlayerEvent, tag="supplies_low"): ...


class TurnBegan(CountEvent, tag="turn"):
    seat: int


class Drew(PlayerEvent, tag="drew"):
    cards: list[str]


# A spell's draw, told to everybody. `Drew` names the cards, and only to their player.
class Draws(CountEvent, tag="draws"): ...


class Banked(CountEvent, tag="banked"): ...


class Reshuffled(PlayerEvent, tag="reshuffled"): ...


class Recovered(CountEvent, tag="recovered"): ...


class Bought(CountEvent, tag="bought"):
    # The experience that was paid for `count` credits.
    cost: int


class Learned(CountEvent, tag="learned"): ...


class Played(CreatureEvent, tag="played"): ...


class Cast(CardEvent, tag="cast"):
    target: int | None


class Immolated(CardEvent, tag="immolated"):
    count: int


class TurnedUp(CreatureEvent, tag="turned_up"): ...


class Moved(CreatureEvent, tag="moved"):
    field: int


class CavesRoll(CreatureEvent):
    die: int
    least: int
    passed: bool


class CavesPassed(CavesRoll, tag="lucky"): ...


class CavesFailed(CavesRoll, tag="unlucky"): ...


class HitThorns(CreatureEvent, tag="thorns"): ...


class Term(StrEnum):
    CREDITS = "credits"
    BONUS = "bonus"
    FURY = "fury"
    STRONGER = "stronger"
    WEAKER = "weaker"
    HEAT = "heat"


Sum = list[tuple[Term, int]]


class Attack(CreatureEvent):
    # `end` is the defender's, and `count` is the blow.
    target: int | Literal["walls", "king"]
    end: int
    terms: Sum
    count: int


class AttackedCreature(Attack, tag="attacked"):
    victim: str


class AttackedWalls(Attack, tag="attacked_walls"): ...


class AttackedKing(Attack, tag="attacked_king"): ...


class Wounded(CreatureEvent, tag="wounded"):
    count: int
    lost: int


class Defeated(CreatureEvent, tag="defeated"):
    # `other` gains `count` experience.
    other: str
    count: int
    lost: int


class Perished(CreatureEvent, tag="perished"):
    lost: int


class Faded(CreatureEvent, tag="faded"): ...


class Healed(CreatureEvent, tag="healed"):
    count: int


class Sacrificed(CreatureEvent, tag="sacrificed"):
    count: int
    lost: int
    gain: int


class CastleDamage(CountEvent):
    # `count` is what is left.
    end: int
    lost: int


class WallsDamaged(CastleDamage, tag="walls_damaged"): ...


class WallsFell(CastleDamage, tag="walls_fell"): ...


class KingHurt(CastleDamage, tag="king_hurt"): ...


class KingFell(CastleDamage, tag="king_fell"): ...


class Stormed(CreatureEvent, tag="stormed"): ...


class Rebuilt(CountEvent, tag="rebuilt"):
    end: int


class Snared(CreatureEvent, tag="snared"): ...


class Repelled(CreatureEvent, tag="repelled"): ...


class Enraged(CreatureEvent, tag="enraged"):
    count: int


class Warded(CreatureEvent, tag="warded"): ...


class Guided(CreatureEvent, tag="guided"): ...


class SideCorrected(PlayerEvent, tag="corrected"): ...


class CreatureCorrected(CreatureEvent, tag="creature_corrected"): ...


class CreatureRemoved(CreatureEvent, tag="creature_removed"): ...

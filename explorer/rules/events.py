"""What a move can report. The tags and the fields are a storage format."""

from explorer.rules.places import Place
from explorer.rules.setup import Kind, Resource
from waystation.engine.events import PlayerEvent, TypedEvent


class PartyEvent(PlayerEvent):
    seat: int


class PartyOnTile(PartyEvent):
    tile: Place


class Meeting(PartyOnTile):
    kind: Kind


class Loss(Meeting):
    resources: list[Resource]


class LeaderEvent(PlayerEvent):
    leader: int


class DesignEvent(TypedEvent):
    # The tile's index in the setup.
    design: int


class ResourceEvent(PlayerEvent):
    resource: Resource


class CreatureEvent(TypedEvent):
    kind: Kind


class CreatureOnTile(CreatureEvent):
    tile: Place


class CreatureMove(CreatureOnTile):
    # None for a spectre that was off the map.
    origin: Place | None


# Rounds and leaders
class Began(TypedEvent, tag="began"):
    count: int


class RoundBegan(PlayerEvent, tag="round"):
    round: int


class LastRound(TypedEvent, tag="last_round"): ...


class GameGoesOn(TypedEvent, tag="goes_on"): ...


class Chose(PlayerEvent, tag="chose"): ...


class Kept(LeaderEvent, tag="kept"): ...


class Bid(LeaderEvent, tag="bid"):
    count: int


class Passed(PlayerEvent, tag="passed"): ...


class Bought(LeaderEvent, tag="bought"):
    count: int


class Called(LeaderEvent, tag="called"):
    seat: int


class UsedBase(LeaderEvent, tag="base"): ...


class UsedSpecial(LeaderEvent, tag="special"):
    resource: Resource


# A party's turn
class Drew(DesignEvent, tag="drew"):
    who: str


class TileLaid(DesignEvent, tag="laid"):
    who: str
    tile: Place


class FitsNowhere(DesignEvent, tag="fits_nowhere"): ...


class PutBack(DesignEvent, tag="put_back"): ...


class Moved(PartyOnTile, tag="moved"):
    path: list[Place]


class Collected(PartyOnTile, tag="collected"):
    resources: list[Resource]


class Robbed(PlayerEvent, tag="robbed"):
    other: str
    origin: Place
    tile: Place


class Stole(PlayerEvent, tag="stole"):
    other: str
    resources: list[Resource]


class Swapped(PlayerEvent, tag="swapped"): ...


class SwappedFor(ResourceEvent, tag="swapped_for"):
    resources: list[Resource]


class Tithed(PlayerEvent, tag="tithed"): ...


class TithedWith(PlayerEvent, tag="tithed_with"):
    resources: list[Resource]


class GainedFame(PartyOnTile, tag="fame"):
    count: int


# Moving the creatures
class Appeared(CreatureOnTile, tag="appeared"): ...


class CreaturesBegan(PlayerEvent, tag="roused"):
    count: int


class Prowled(CreatureMove, tag="prowled"): ...


class Stirred(TypedEvent, tag="stirred"): ...


class DarkCallMade(PlayerEvent, tag="dark_call"): ...


class Recalled(CreatureMove, tag="recalled"): ...


class Repelled(CreatureOnTile, tag="repelled"): ...


class Rested(TypedEvent, tag="rested"): ...


# Encounters
class Attacked(Loss, tag="attacked"): ...


class Appeased(Loss, tag="appeased"): ...


class Emptied(PartyEvent, tag="emptied"): ...


class Hoarded(TypedEvent, tag="hoarded"):
    resource: Resource
    origin: Place
    tile: Place


class Fled(PartyOnTile, tag="fled"):
    origin: Place


class Cornered(PartyOnTile, tag="cornered"): ...


class Captured(Meeting, tag="captured"): ...


class Banished(Meeting, tag="banished"): ...


class Entombed(CreatureMove, tag="entombed"): ...


class Vanished(TypedEvent, tag="vanished"): ...


class Drove(Meeting, tag="drove"): ...


class Forced(CreatureMove, tag="forced"): ...


class Unmoved(CreatureEvent, tag="unmoved"): ...


class Revived(TypedEvent, tag="revived"):
    tile: Place


class Crowded(CreatureMove, tag="crowded"): ...


class NoRoom(TypedEvent, tag="no_room"):
    tile: Place


# The master's corrections
class FameCorrected(PlayerEvent, tag="fame_corrected"):
    count: int


class ScreenCorrected(PlayerEvent, tag="screen_corrected"): ...


class Given(ResourceEvent, tag="given"): ...


class Taken(ResourceEvent, tag="taken"): ...


class PlaceCorrected(PlayerEvent, tag="place_corrected"): ...


class CreatureRemoved(CreatureEvent, tag="creature_removed"): ...

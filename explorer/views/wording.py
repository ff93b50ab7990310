"""The sentence that tells of each event."""

from collections.abc import Collection

from explorer.rules import events
from explorer.rules.names import creature_name, in_words, leader_name, name_of
from explorer.rules.state import Land
from waystation.engine import lobby
from waystation.engine.events import TypedEvent, Wording
from waystation.engine.text import Listing, Text, _, content, ngettext

LINES: dict[type[TypedEvent], Text] = {
    **lobby.EVENT_LINES,
    events.Began: ngettext(
        "{count} party sets out from the village.", "{count} parties set out from the village.", 0
    ),
    events.RoundBegan: _("Round {round} begins. {who} chooses first."),
    events.GameGoesOn: _("Nobody has enough fame now, so this is not the last round after all."),
    events.Chose: _("{who} has chosen a leader."),
    events.Kept: _("{who} keeps {leader}, in secret."),
    events.Bid: _("{who} bids {count} for {leader}."),
    events.Passed: _("{who} passes."),
    events.Bought: ngettext(
        "{who} buys {leader} for {count} resource.", "{who} buys {leader} for {count} resources.", 0
    ),
    events.Called: _("{leader} is called: it is {who}."),
    events.UsedBase: _("{who} uses the base power."),
    events.UsedSpecial: _("{who} pays {resource} for the special power."),
    events.Drew: _("{who} draws a tile: {design}."),
    events.TileLaid: _("{who} lays the tile: {design}."),
    events.FitsNowhere: _("{design} fits nowhere, and goes back into the bag."),
    events.PutBack: _("{design} goes back into the bag."),
    events.Appeared: _("A {kind} appears."),
    events.Moved: _("{who} moves on."),
    events.Collected: _("{who} takes {resources}."),
    events.Robbed: _("{who} robs {other}."),
    events.Stole: _("{who} steals {resources} from {other}."),
    events.Swapped: _("{who} swaps a cube with the supply."),
    events.SwappedFor: _("{who} gives {resources} for {resource}."),
    events.Tithed: _("{who} takes two cubes from the supply, in secret."),
    events.TithedWith: _("{who} takes {resources} from the supply."),
    events.GainedFame: _("{who} trades a full set for fame, and has {count}."),
    events.LastRound: _("This is the last round!"),
    events.Emptied: _("{who} lifts the screen: there is nothing left."),
    events.Appeased: _("{who} appeases the {kind} with {resources}."),
    events.Captured: _("{who} takes a goblin as a trophy."),
    events.Banished: _("{who} banishes a spectre."),
    events.Entombed: _("The spectre goes to a graveyard."),
    events.Vanished: _("No graveyard is free, so the spectre leaves the map."),
    events.Drove: _("{who} attacks the dragon."),
    events.Forced: _("The {kind} is driven to a neighbouring tile."),
    events.Unmoved: _("The {kind} has nowhere to go, and stays where it was."),
    events.CreaturesBegan: ngettext(
        "{who} has {count} creature move.", "{who} has {count} creature moves.", 0
    ),
    events.Prowled: _("The {kind} moves."),
    events.Stirred: _("The goblins stir in their dens."),
    events.DarkCallMade: _("{who} sounds the dark call."),
    events.Recalled: _("The {kind} comes home."),
    events.Repelled: _("The party there is immune, and the {kind} turns aside."),
    events.Rested: _("The creatures rest."),
    events.Attacked: _("The {kind} attacks {who}, who loses {resources}."),
    events.Hoarded: _("The dragon’s lair gets the {resource}."),
    events.Revived: _("A trophy is a goblin again."),
    events.Crowded: _("The goblin moves on to find room."),
    events.NoRoom: _("There is no room anywhere, and the goblin is gone."),
    events.Fled: _("{who} flees."),
    events.Cornered: _("{who} has nowhere to flee, and stays."),
    events.FameCorrected: _("The master sets the fame of {who} to {count}."),
    events.ScreenCorrected: _("The master corrects the screen of {who}."),
    events.Given: _("{who} is given {resource}."),
    events.Taken: _("{who} gives back {resource}."),
    events.PlaceCorrected: _("The master moves {who}."),
    events.CreatureRemoved: _("The master takes a {kind} off the map."),
}


class ExplorerWording(Wording[Land]):
    lines = LINES

    def words(self, world: Land, event: TypedEvent) -> dict[str, Text | Listing]:
        words: dict[str, Text | Listing] = {}
        if isinstance(event, events.LeaderEvent):
            words["leader"] = leader_name(world.setup.leader(event.leader))
        if isinstance(event, events.DesignEvent):
            words["design"] = content(world.setup.tile(event.design).name)
        if isinstance(event, events.CreatureEvent | events.Meeting):
            words["kind"] = creature_name(event.kind)
        if isinstance(event, events.ResourceEvent | events.UsedSpecial | events.Hoarded):
            words["resource"] = name_of(event.resource)
        gains = events.Collected | events.Stole | events.SwappedFor | events.TithedWith
        if isinstance(event, gains | events.Loss):
            words["resources"] = in_words(event.resources) if event.resources else _("nothing")
        return words

    def unsent(self, kind: type[TypedEvent]) -> Collection[str]:
        return {"who", "other", "design", "leader"} & {*kind.__struct_fields__}

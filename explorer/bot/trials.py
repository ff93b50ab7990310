"""A simulated game of explorer."""

from collections.abc import Iterable, Mapping

from explorer.game import EXPLORER
from explorer.rules.setup import MOST_PLAYERS, ExplorerSetup, Power
from explorer.rules.state import Land, Play
from waystation.engine.matches import MatchTrial
from waystation.engine.text import _

# The events by which a power shows that it has been used, and not only held.
PROOFS = {
    "captured": Power.CAPTURE,
    "banished": Power.BANISH,
    "drove": Power.DRIVE,
    "stirred": Power.STIR,
    "dark_call": Power.DARK_CALL,
    "robbed": Power.STEAL,
    "swapped": Power.SWAP,
}


class Expedition(MatchTrial[ExplorerSetup, Land]):
    game = EXPLORER

    def tally(self, world: Land) -> Mapping[str, int | str]:
        assert world.result
        return {"rounds": world.round, "ending": world.result.how}

    def reachable(self, setup: ExplorerSetup) -> set[str]:
        held = {power for leader in setup.leaders for power in leader.base + leader.special}
        return {
            *(f"tile:{tile.key}" for tile in setup.tiles if tile.copies),
            *(f"{use}:{leader.number}" for leader in setup.leaders for use in ("base", "special")),
            *(f"power:{power}" for power in PROOFS.values() if power in held),
        }

    def reached(self, play: Play) -> Iterable[str]:
        for event in play.events:
            if event.code == "laid":
                yield f"tile:{play.world.setup.tile(event.data['design']).key}"
            elif event.code in ("base", "special"):
                yield f"{event.code}:{event.data['leader']}"
            elif event.code in PROOFS:
                yield f"power:{PROOFS[event.code]}"


TRIALS = {
    # A little chance takes the bots where their good sense would not.
    "mixed": Expedition(whims=dict.fromkeys(range(1, MOST_PLAYERS + 1), 0.1)).titled(
        _("Two to six bots that sometimes slip")
    ),
    "four": Expedition(players=4).titled(_("Four bots at their best")),
    "against_random": Expedition({2: 1}, players=2).titled(
        _("A bot against a player who moves at random")
    ),
}

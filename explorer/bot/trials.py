"""A simulated game of explorer."""

from collections.abc import Iterable, Mapping

from explorer.bot import greedy
from explorer.bot.strong import choosing as strong
from explorer.game import EXPLORER, Explorer
from explorer.rulebook.numbers import _
from explorer.rules import events, starting
from explorer.rules.constants import MOST_PLAYERS
from explorer.rules.setup import ExplorerSetup, Power
from explorer.rules.state import Land, Play
from waystation.engine.events import TypedEvent
from waystation.engine.lobby import Sitter
from waystation.engine.matches import MatchTrial

# The events by which a power shows that it has been used, and not only held.
POWER_USED: dict[type[TypedEvent], Power] = {
    events.Captured: Power.CAPTURE,
    events.Banished: Power.BANISH,
    events.Drove: Power.DRIVE,
    events.Stirred: Power.STIR,
    events.DarkCallMade: Power.DARK_CALL,
    events.Robbed: Power.STEAL,
    events.Swapped: Power.SWAP,
}


class ExplorerTrial(MatchTrial[ExplorerSetup, Land]):
    game = EXPLORER

    def tally(self, world: Land) -> Mapping[str, int | str]:
        assert world.result
        return {"rounds": world.round, "ending": world.result.how}

    def reachable(self, setup: ExplorerSetup) -> set[str]:
        held = {power for leader in setup.leaders for power in leader.base + leader.special}
        return {
            *(f"tile:{tile.key}" for tile in setup.tiles if tile.copies),
            *(f"{use}:{leader.number}" for leader in setup.leaders for use in ("base", "special")),
            *(f"power:{power}" for power in POWER_USED.values() if power in held),
        }

    def reached(self, play: Play) -> Iterable[str]:
        for event in play.emitted:
            if isinstance(event, events.TileLaid):
                yield f"tile:{play.world.setup.tile(event.design).key}"
            elif isinstance(event, events.UsedBase | events.UsedSpecial):
                yield f"{event.code()}:{event.leader}"
            elif power := POWER_USED.get(type(event)):
                yield f"power:{power}"


class StartedByLot(Explorer):
    """At a table the lowest seat begins (EXP-51), which in a trial would favour it."""

    def begin(self, play: Play, players: list[Sitter]) -> None:  # type: ignore[override]
        play.shuffle(order := list(range(len(players))))
        starting.begin(play, players, first=order[0])


class FairTrial(ExplorerTrial):
    game = StartedByLot()


ALL_STRONG = dict.fromkeys(range(1, MOST_PLAYERS + 1), strong.choose)
STRONG = FairTrial(players=4, bots=ALL_STRONG)
AGAINST_GENTLE = FairTrial(players=2, bots={1: strong.choose})
AGAINST_GREEDY = FairTrial(players=2, bots={1: strong.choose, 2: greedy.choose})
# A few random moves reach positions that good play never would.
MIXED = ExplorerTrial(dict.fromkeys(range(1, MOST_PLAYERS + 1), 0.1))
AGAINST_RANDOM = ExplorerTrial({2: 1}, players=2)
TRIALS = {
    "mixed": MIXED.titled(_("{fewest} to {most} bots that sometimes move at random")),
    "four": ExplorerTrial(players=4).titled(_("Four bots that never move at random")),
    "six": ExplorerTrial(players=6).titled(_("Six bots that never move at random")),
    "against_random": AGAINST_RANDOM.titled(_("A bot against a player who moves at random")),
    "strong": STRONG.titled(_("Four strong bots")),
    "against_gentle": AGAINST_GENTLE.titled(_("A strong bot against a gentle one")),
    "against_greedy": AGAINST_GREEDY.titled(_("A strong bot against a greedy beginner")),
}

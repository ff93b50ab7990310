"""A simulated duel."""

from collections.abc import Iterable, Mapping

from duel.bot import greedy
from duel.bot.strong import choosing as strong
from duel.game import DUEL
from duel.rules.cards import Kind
from duel.rules.events import Cast, Played, TurnedUp
from duel.rules.setup import DuelSetup
from duel.rules.state import Board, Play
from waystation.engine.game import Bot
from waystation.engine.matches import MatchTrial
from waystation.engine.offers import Offer
from waystation.engine.text import _


class DuelTrial(MatchTrial[DuelSetup, Board]):
    """Each seat picks a ready-made deck by chance. A `defender` never leaves its own realm."""

    game = DUEL

    def __init__(
        self,
        whims: Mapping[int, float] = {},
        defender: int | None = None,
        bots: Mapping[int, Bot] = {},
    ) -> None:
        super().__init__(whims, bots=bots)
        self._defender = defender

    def considers(self, world: Board, seat: int, offer: Offer) -> bool:
        if seat != self._defender or "field" not in offer.args:
            return True
        return offer.args["field"] in (world.side(seat).home, world.side(seat).castle)

    def tally(self, world: Board) -> Mapping[str, int | str]:
        assert world.result
        won = [side.seat == world.result.winner for side in world.sides]
        fates = ["won" if has_won else "lost" if any(won) else "drew" for has_won in won]
        turns = max(side.turns for side in world.sides)
        facts: dict[str, int | str] = {"turns": turns, "ending": world.result.how}
        if world.starter is not None:
            facts["starter"] = fates[world.starter]
        if len({side.deck_key for side in world.sides}) > 1:
            facts |= {f"deck {side.deck_key}": fates[side.end] for side in world.sides}
        return facts

    def reachable(self, setup: DuelSetup) -> set[str]:
        return {f"card:{card.key}" for card in setup.cards if card.kind is not Kind.CREDIT}

    def reached(self, play: Play) -> Iterable[str]:
        return (f"card:{e.card}" for e in play.emitted if isinstance(e, Played | Cast | TurnedUp))


TRIALS = {
    # Random moves reach positions that the bots would avoid.
    "mixed": DuelTrial({1: 0.05, 2: 0.05}).titled(_("Two bots that sometimes move at random")),
    "bots": DuelTrial().titled(_("Two bots that never move at random")),
    "against_random": DuelTrial({2: 1}).titled(_("A bot against a player who moves at random")),
    "against_defender": DuelTrial(defender=2).titled(_("A bot against a player who only defends")),
    "strong": DuelTrial(bots={1: strong.choose, 2: strong.choose}).titled(_("Two strong bots")),
    "against_gentle": DuelTrial(bots={1: strong.choose}).titled(
        _("A strong bot against a gentle one")
    ),
    "against_greedy": DuelTrial(bots={1: strong.choose, 2: greedy.choose}).titled(
        _("A strong bot against a player who plays all and always marches on")
    ),
}

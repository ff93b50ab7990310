"""What killed whom in a move. A `hurt` event names no card, so harms are matched up in order."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from dungeon.rules.cards import HAPPENINGS, CardEffect, Do
from dungeon.rules.encounter import FaceCard
from dungeon.rules.state import Delve, Play

# No key of a card has a colon.
STUCK = ":stuck"


@dataclass
class Harm:
    card: str
    effect: CardEffect
    hurt: list[int] = field(default_factory=list)

    def explains(self, seat: int, hits: int) -> bool:
        is_spent = seat in self.hurt if self.effect.everyone else bool(self.hurt)
        return hits == self.effect.amount and not is_spent


def _harms(before: Delve, play: Play) -> list[Harm]:
    """A monster's blow is a move's own action, so it comes before any trap."""
    dealt, passed = [], set()
    for event in play.events:
        if event.code == "struck" and event.data["lands"]:
            monster = before.card_named(event.data["card"])
            dealt.append((monster, (CardEffect(Do.HURT), *monster.effects)))
        elif event.code in ("ignored", "floated_over"):
            passed.add(event.data["id"])
    for step in (*before.stack[-1:], *play.steps_seen):
        if isinstance(step, FaceCard) and step.card not in passed:
            card = before.card(step.card)
            dealt.append((card, card.effects if card.kind in HAPPENINGS else ()))
    return [Harm(card.key, e) for card, effects in dealt for e in effects if e.do is Do.HURT]


def killers(before: Delve, play: Play) -> Iterator[str]:
    """A card's key, or `STUCK`, for each character who falls."""
    if not any(event.code == "fell" for event in play.events):
        return
    harms, cause = _harms(before, play), STUCK
    for event in play.events:
        if event.code == "hurt":
            seat, hits = event.data["seat"], event.data["count"]
            while harms[1:] and not harms[0].explains(seat, hits):
                harms.pop(0)
            harms[0].hurt.append(seat)
            cause = harms[0].card
        elif event.code == "perished":
            cause = STUCK
        elif event.code == "fell":
            yield cause

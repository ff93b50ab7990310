"""What the desk would pay for one seat's awards."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from waystation.engine.effects import Award


@dataclass
class Haul:
    """In coins, but for the certificates. What is "paid" is within the caps."""

    cash: int = 0
    goods: int = 0
    unsold_goods: int = 0
    coins_paid: int = 0
    certificates: int = 0
    certificates_paid: int = 0

    @property
    def coins(self) -> int:
        return self.cash + self.goods

    @property
    def is_past_a_cap(self) -> bool:
        return self.coins_paid < self.coins or self.certificates_paid < self.certificates


def haul_of(awards: Iterable[Award]) -> Haul:
    """For a character who has had nothing yet in any of the awards' periods."""
    haul, coins_had, certificates_had = Haul(), Counter[str](), Counter[str]()
    for award in awards:
        cap, worth = award.allowance, award.units * award.price
        period = cap.period if cap else ""
        if award.offered:
            continue
        if award.kind == "item":
            fits = cap is None or certificates_had[period] < cap.certificates
            certificates_had[period] += fits
            haul.certificates += 1
            haul.certificates_paid += fits
        elif award.kind == "goods" and not award.buyers:
            haul.unsold_goods += worth
        else:
            paid = max(0, min(worth, cap.coins - coins_had[period])) if cap else worth
            coins_had[period] += paid
            haul.coins_paid += paid
            if award.kind == "goods":
                haul.goods += worth
            else:
                haul.cash += worth
    return haul

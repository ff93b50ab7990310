"""Averages with their 95% ranges.

Results within one game are correlated, so a sample is a game and not a player.
"""

from math import sqrt

from msgspec import Struct

Z = 1.96
# Student's t for 1 to 4 degrees of freedom, where the series in `_t` is too short.
FIRST_TS = (12.71, 4.3, 3.18, 2.78)


class Estimate(Struct):
    value: float
    # One game says nothing of how a mean varies.
    low: float | None
    high: float | None
    total: int
    of: int


class Sums(Struct):
    """Each game adds some `total` out of some `of`, such as 1 death in 4 delves."""

    games: int = 0
    total: int = 0
    of: int = 0
    total_squared: int = 0
    product: int = 0
    of_squared: int = 0

    def add(self, total: int, of: int) -> None:
        self.games += 1
        self.total += total
        self.of += of
        self.total_squared += total * total
        self.product += total * of
        self.of_squared += of * of

    @property
    def value(self) -> float:
        return self.total / self.of

    def _variance(self) -> float:
        if self.games < 2:
            return 0
        ratio = self.value
        spread = self.total_squared - 2 * ratio * self.product + ratio**2 * self.of_squared
        return max(0, spread) * self.games / (self.games - 1) / self.of**2

    def _estimate(self, low: float | None, high: float | None) -> Estimate:
        return Estimate(self.value, low, high, self.total, self.of)

    def mean(self) -> Estimate:
        if self.games < 2:
            return self._estimate(None, None)
        error = _t(self.games - 1) * sqrt(self._variance())
        return self._estimate(max(0, self.value - error), self.value + error)

    def share(self) -> Estimate:
        """Wilson's interval, which also works for a share of 0 or 1."""
        share, variance = self.value, self._variance()
        independent = share * (1 - share) / variance if variance else 0
        size = min(self.of, max(self.games, independent))
        middle, scale = share + Z**2 / (2 * size), 1 + Z**2 / size
        error = Z * sqrt(share * (1 - share) / size + Z**2 / (4 * size**2))
        low, high = (middle - error) / scale, (middle + error) / scale
        return self._estimate(max(0, min(low, share)), min(1, max(high, share)))


def _t(freedom: int) -> float:
    if freedom <= len(FIRST_TS):
        return FIRST_TS[freedom - 1]
    return Z + (Z**3 + Z) / (4 * freedom) + (5 * Z**5 + 16 * Z**3 + 3 * Z) / (96 * freedom**2)

"""A warband, as its sheet lists it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from tabletop.rules.setup import Profile, Warband


@dataclass(frozen=True)
class Roster:
    warband: Warband
    owner: str
    # How many of each profile, the most expensive first.
    troops: list[tuple[Profile, int]]

    @classmethod
    def of(cls, warband: Warband, owner: str, profiles: Mapping[str, Profile]) -> "Roster":
        troops = [(profiles[key], count) for key, count in warband.models.items() if count]
        return cls(warband, owner, sorted(troops, key=lambda troop: -troop[0].points))

    @property
    def size(self) -> int:
        return sum(count for _profile, count in self.troops)

    @property
    def leader(self) -> Profile:
        """The most expensive hero, or else the most expensive model (TAB-2)."""
        return max((profile for profile, _count in self.troops), key=lambda one: one.is_hero)

    @property
    def losses_to_break(self) -> int:
        """More than half (TAB-13)."""
        return self.size // 2 + 1

    @property
    def losses_to_end(self) -> int:
        """They leave a quarter (TAB-15)."""
        return self.size - self.size // 4

    def models(self) -> Iterator[tuple[Profile, int]]:
        """Each model with its number, which is 0 for the only one of its profile."""
        for profile, count in self.troops:
            yield from ((profile, nth * (count > 1)) for nth in range(1, count + 1))

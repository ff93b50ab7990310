"""The players who wait at the desk, and what each can be given."""

from dataclasses import dataclass, field

from django.db.models import Max

from waystation.core.languages import translated
from waystation.engine.text import unpack
from waystation.treasury.books import caps
from waystation.treasury.books.flags import MASTER_ONLY, flags_of, in_words
from waystation.treasury.models import Character, Taking

MOST_SHOWN = 20


@dataclass
class QueueLine:
    taking: Taking
    # Coins, or for an item 1 or 0, that fit under the cap after the lines above.
    fits: int
    flags: list[str]
    # The viewer is an assistant, and only a master may allow it.
    needs_a_master: bool

    @property
    def flags_in_words(self) -> list[str]:
        return in_words(self.flags)

    @property
    def is_payable(self) -> bool:
        return not (self.unsellable or self.needs_a_master)

    @property
    def is_item(self) -> bool:
        return self.taking.kind == Taking.Kind.ITEM

    @property
    def unsellable(self) -> bool:
        return self.taking.kind == Taking.Kind.GOODS and not self.taking.buyers

    @property
    def whole(self) -> int:
        return 1 if self.is_item else self.taking.coins_left

    @property
    def past_cap(self) -> bool:
        return not self.unsellable and self.fits < self.whole

    @property
    def flagged(self) -> bool:
        return not self.unsellable and (self.past_cap or bool(self.flags))

    @property
    def is_due(self) -> bool:
        """Whether some of it can be paid without being allowed first."""
        return not self.unsellable and not self.flags and (self.fits > 0 or not self.whole)

    @property
    def declared(self) -> str:
        return translated(unpack(self.taking.declared)) if self.taking.declared else ""


def _total(lines: list[tuple[QueueLine, int]]) -> caps.Amount:
    coins = sum(amount for line, amount in lines if not line.is_item)
    return caps.Amount(coins, sum(line.is_item for line, _amount in lines))


@dataclass
class Visitor:
    character: Character
    lines: list[QueueLine] = field(default_factory=list)

    def add(
        self, taking: Taking, flags: list[str], needs_a_master: bool, so_far: caps.Amount
    ) -> QueueLine:
        """`so_far` is how much of its caps is used. What is due of it is added to that."""
        line = QueueLine(taking, caps.within_cap(taking, so_far), flags, needs_a_master)
        if line.is_due and line.is_item:
            so_far.certificates += 1
        elif line.is_due:
            so_far.coins += line.fits
        self.lines.append(line)
        return line

    @property
    def declared(self) -> list[str]:
        """Each different thing that they declared while earning these."""
        return [words for words in dict.fromkeys(line.declared for line in self.lines) if words]

    @property
    def due(self) -> caps.Amount | None:
        lines = [(line, line.fits) for line in self.lines if line.is_due]
        return _total(lines) if lines else None

    @property
    def with_flagged(self) -> caps.Amount | None:
        lines = [(line, line.whole) for line in self.lines if line.is_payable]
        return _total(lines) if any(line.flagged for line, _amount in lines) else None


def waiting_count() -> int:
    return Taking.objects.filter(waiting=True).values("character").distinct().count()


def queue(
    only: Character | None = None, for_master: bool = True, most: int | None = MOST_SHOWN
) -> list[Visitor]:
    """The latest to arrive, in the order in which they first did, so that nobody's place jumps."""
    waiting = Taking.objects.filter(waiting=True, **({"character": only} if only else {}))
    latest = waiting.values("character").annotate(last=Max("pk")).order_by("-last")[:most]
    characters = [row["character"] for row in latest]
    shown = waiting.filter(character__in=characters).select_related("character").order_by("pk")
    used = caps.used_in({(taking.character_id, taking.period) for taking in shown})
    visitors = {taking.character_id: Visitor(taking.character) for taking in shown}
    flags = flags_of(shown)
    for taking in shown:
        so_far = used[taking.character_id, taking.period]
        needs_a_master = not (for_master or MASTER_ONLY.isdisjoint(flags[taking.pk]))
        visitors[taking.character_id].add(taking, flags[taking.pk], needs_a_master, so_far)
    return list(visitors.values())

"""What a duel table freezes when it opens."""

from functools import cached_property

from msgspec import Struct, field

from duel.rules.cards import Card, Deck, Realm
from waystation.engine.world import Setup


class Settings(Struct, frozen=True):
    walls: int = 5
    cards_a_turn: int = 2
    # After these, a player draws one card a turn, so that a long siege ends (DUEL-50).
    full_draws: int = 8
    last_turn: int = 30
    # In experience (DUEL-51). At 0 none can be bought, as at tables that are older than the ruling.
    credit_price: int = 0


NEW_TABLE_SETTINGS = Settings(credit_price=15)


class DuelSetup(Setup, kw_only=True, dict=True):
    # A table knows a card by its place in this list.
    cards: list[Card]
    realms: list[Realm]
    # The ready-made ones.
    decks: list[Deck]
    settings: Settings = field(default_factory=Settings)

    @cached_property
    def numbers(self) -> dict[str, int]:
        return {card.key: number for number, card in enumerate(self.cards)}

    @cached_property
    def cards_by_key(self) -> dict[str, Card]:
        return {card.key: card for card in self.cards}

    @cached_property
    def realms_by_key(self) -> dict[str, Realm]:
        return {realm.key: realm for realm in self.realms}

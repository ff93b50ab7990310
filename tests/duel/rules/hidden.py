"""Positions from real games, and twins of them that differ only in what is hidden."""

from duel.bot.trials import DuelTrial
from duel.game import DUEL
from duel.rules.cards import Kind
from duel.rules.opening import ChooseDecks
from duel.rules.piles import worth
from tests.duel.rules.table import ANN, BO
from tests.support.rules import positions_of
from waystation.engine.codec import codec_of


def positions(setup, seed, moves):
    """Of a game between bots that often answer by chance."""
    trial = DuelTrial({ANN: 0.3, BO: 0.3})
    return positions_of(trial, setup, seed, moves)


def with_other_secrets(world, viewer, random):
    """Every deck is in another order, and all that a rival has not shown is something else."""
    world = codec_of(DUEL).copy(world)
    for side in world.sides:
        random.shuffle(side.deck)
        if side.seat != viewer:
            _change_secrets(world, side, random)
    return world


def _change_secrets(world, side, random):
    cards = world.setup.cards
    creatures = [n for n, card in enumerate(cards) if card.kind is Kind.CREATURE]
    credit = next(n for n, c in enumerate(cards) if (c.kind, c.cost) == (Kind.CREDIT, 1))
    face_down = [creature for creature in world.troops(side) if creature.face_down]
    if face_down:
        # More was paid, so the hand is smaller.
        paid = random.randint(0, len(side.hand))
        side.hand, side.credit_cards = side.hand[paid:], side.credit_cards + [credit] * paid
        for creature in face_down:
            creature.card = random.choice(creatures)
            creature.credits = cards[creature.card].cost
        side.reserve = random.randint(0, 9)
        out = side.reserve + side.lost + sum(creature.credits for creature in world.troops(side))
        side.granted = out - worth(world, side.credit_cards)
    side.hand = random.choices(range(len(cards)), k=len(side.hand))
    side.deck = random.choices(range(len(cards)), k=len(side.deck))
    if side.opening:
        side.opening = random.choices(creatures, k=random.randint(1, 5))
    if side.wish and world.starter is None:
        side.wish = random.choice(["me", "them", "die"])
    if side.realm and isinstance(world.stack[-1], ChooseDecks):
        deck = random.choice(world.setup.decks)
        side.realm, side.deck_key = deck.realm, deck.key

"""Positions from real games, and twins of them that differ only in what is hidden."""

from explorer.bot.trials import ExplorerTrial
from explorer.game import EXPLORER
from explorer.rules.setup import Resource
from tests.explorer.rules.table import STARTER
from tests.support.rules import positions_of
from waystation.engine import referee
from waystation.engine.codec import codec_of


def positions(players, seed, moves):
    """Of a game between bots that often answer by chance."""
    trial = ExplorerTrial(dict.fromkeys(range(1, players + 1), 0.3), players)
    return positions_of(trial, STARTER, seed, moves)


def with_other_secrets(world, viewer, random):
    """The same table with other screens, other unseen leaders and another order in the bag."""
    world = codec_of(EXPLORER).copy(world)
    rivals = [party for party in world.parties if party.seat != viewer]
    for party in rivals:
        party.screen = random.choices(list(Resource), k=random.choice([0, 1, 3, 12]))
    random.shuffle(world.bag)

    unshown = [party for party in rivals if party.leader and not party.leader_known]
    holds_the_hand = any(offer.verb == "keep" for offer in referee.answers(world, viewer))
    hand = [] if holds_the_hand else world.hand
    cards = [*(party.leader for party in unshown), *hand, *world.face_down]
    random.shuffle(cards)
    # Those who have yet to be called hold higher leaders than the one that is playing.
    cards.sort(key=lambda card: card > world.called)
    for party in unshown:
        party.leader = cards.pop()
    hand[:], world.face_down = cards[: len(hand)], cards[len(hand) :]
    return world

"""Playing a creature, or immolating it (DUEL-12, DUEL-13, DUEL-27, DUEL-28, DUEL-32)."""

from collections.abc import Iterable
from functools import partial

from duel.rules import events, limits
from duel.rules.actions.spells import take_effect
from duel.rules.cards import Kind
from duel.rules.creatures.damage import bury_the_lapsed
from duel.rules.events import about
from duel.rules.piles import recover
from duel.rules.state import Board, Creature, Play, Side
from waystation.engine.offers import Action, Value, action
from waystation.engine.refusals import Reason, first_of
from waystation.engine.text import _, ngettext

ONE_CREATURE = Reason(_("You have played your one creature of this turn."), "DUEL-13")
TOO_SOON = Reason(_("No Hero may be played in your first turn."), "DUEL-12")
NO_MORE_IMMOLATIONS = Reason(_("You have immolated three creatures in this duel."), "DUEL-32")
NOTHING_LOST = Reason(_("Your discards hold no credits to recover."), "DUEL-26")


def place(board: Board, side: Side, card: int) -> Creature:
    """From the hand into the realm, with its credits from the reserve."""
    cost = board.setup.cards[card].cost
    side.hand.remove(card)
    side.reserve -= cost
    board.creatures_made += 1
    creature = Creature(board.creatures_made, side.end, card, side.home, cost, just_played=True)
    board.creatures.append(creature)
    return creature


def _play(play: Play, side: Side, card: int) -> None:
    board = play.world
    creature = place(board, side, card)
    board.used.creature = True
    board.used.credits += creature.credits
    play.emit(events.Played(*about(board, creature)))
    bury_the_lapsed(play)
    take_effect(play, side, board.card(creature), creature)


def _immolate(play: Play, side: Side, card: int) -> None:
    design = play.world.setup.cards[card]
    side.hand.remove(card)
    side.discards.append(card)
    side.immolations += 1
    play.world.used.sacrifice = True
    play.emit(events.Immolated(side.name, card=design.key, count=recover(side, design.cost)))


def creature_card_actions(board: Board, side: Side) -> Iterable[Action]:
    bar_to_immolating = first_of(
        side.immolations >= limits.MOST_IMMOLATIONS and NO_MORE_IMMOLATIONS,
        board.used.sacrifice and limits.ONE_SACRIFICE,
        not side.lost and NOTHING_LOST,
    )
    for number in sorted(set(side.hand)):
        if (card := board.setup.cards[number]).kind is not Kind.CREATURE:
            continue
        args: dict[str, Value] = {"card": card.key}
        yield action(
            "play",
            ngettext("Play for {count} credit", "Play for {count} credits", card.cost),
            partial(_play, side=side, card=number),
            args=args,
            why_not=first_of(
                board.used.creature and ONE_CREATURE,
                card.hero and side.turns == 1 and TOO_SOON,
                limits.is_full(board, side) and limits.REALM_IS_FULL,
                limits.bar_to_spending(board, side, card.cost, "DUEL-27"),
            ),
        )
        yield action(
            "immolate",
            _("Immolate"),
            partial(_immolate, side=side, card=number),
            args=args,
            icon="pyre",
            why_not=bar_to_immolating,
            confirm=ngettext(
                "The card is discarded, and {count} lost credit returns to your reserve.",
                "The card is discarded, and {count} lost credits return to your reserve.",
                min(card.cost, side.lost),
            ),
        )

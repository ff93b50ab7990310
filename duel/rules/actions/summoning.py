"""Playing a creature, or immolating it (DUEL-12, DUEL-13, DUEL-27, DUEL-28, DUEL-32)."""

from collections.abc import Iterable
from functools import partial

from duel.rules import constants, events, limits
from duel.rules.actions import buying
from duel.rules.actions.spells import take_effect
from duel.rules.cards import Kind
from duel.rules.creatures.damage import remove_dead
from duel.rules.piles import cards_in_hand, recover
from duel.rules.state import Board, Creature, Play, Side
from waystation.engine.offers import Action, Value, action
from waystation.engine.refusals import Reason, first_of
from waystation.engine.text import Text, _, ngettext

ONE_CREATURE = Reason(_("You have played your one creature of this turn."), "DUEL-13")
TOO_SOON = Reason(_("No Hero may be played in your first turn."), "DUEL-12")
NO_MORE_IMMOLATIONS = Reason(
    _("You have immolated {most} creatures in this duel.", most=constants.MOST_IMMOLATIONS),
    "DUEL-32",
)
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


def _play(play: Play, side: Side, number: int) -> None:
    board = play.world
    buying.buy_what_is_lacking(play, side, board.setup.cards[number].cost)
    creature = place(board, side, number)
    board.used.creature = True
    board.used.credits += creature.credits
    play.emit(events.Played(*board.about(creature)))
    remove_dead(play)
    take_effect(play, side, board.card(creature), creature)


def _immolate(play: Play, side: Side, number: int) -> None:
    card = play.world.setup.cards[number]
    side.hand.remove(number)
    side.discards.append(number)
    side.immolations += 1
    play.world.used.sacrifice = True
    play.emit(events.Immolated(side.name, card.key, count=recover(side, card.cost)))


def why_not_immolate(board: Board, side: Side) -> Reason | None:
    return first_of(
        side.immolations >= constants.MOST_IMMOLATIONS and NO_MORE_IMMOLATIONS,
        board.used.sacrifice and limits.ONE_SACRIFICE,
        not side.lost and NOTHING_LOST,
    )


def _play_label(side: Side, cost: int, price: int) -> Text:
    if not price:
        return ngettext("Play for {count} credit", "Play for {count} credits", cost)
    if not side.reserve:
        return _("Play for {cost} experience", cost=price)
    return ngettext(
        "Play for {count} credit and {cost} experience",
        "Play for {count} credits and {cost} experience",
        side.reserve,
        cost=price,
    )


def creature_card_actions(board: Board, side: Side) -> Iterable[Action]:
    barred = why_not_immolate(board, side)
    for number, card in cards_in_hand(board, side, Kind.CREATURE):
        args: dict[str, Value] = {"card": card.key}
        why_not = first_of(
            board.used.creature and ONE_CREATURE,
            card.hero and side.turns == 1 and TOO_SOON,
            limits.is_full(board, side) and limits.REALM_IS_FULL,
            buying.why_not_pay(board, side, card.cost),
        )
        price = buying.experience_for(board, side, card.cost)
        label, do = _play_label(side, card.cost, price), partial(_play, side=side, number=number)
        hint = _("It takes {cost} experience.", cost=price) if price else None
        yield action("play", label, do, args=args, why_not=why_not, hint=hint)
        about = ngettext(
            "The card is discarded, and {count} lost credit returns to your reserve.",
            "The card is discarded, and {count} lost credits return to your reserve.",
            min(card.cost, side.lost),
        )
        label, do = _("Immolate"), partial(_immolate, side=side, number=number)
        yield action("immolate", label, do, args=args, icon="pyre", why_not=barred, confirm=about)

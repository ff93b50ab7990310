"""Decks, first hands, the creatures laid face down, and who starts (DUEL-6 to DUEL-10)."""

from collections import Counter
from collections.abc import Iterable
from functools import partial

import msgspec

from duel.rules import events
from duel.rules.actions.summoning import place
from duel.rules.cards import Deck, Kind
from duel.rules.constants import FIRST_HAND, LOW_ROLL, MOST_IN_AN_OPENING, MOST_SHUFFLES
from duel.rules.decks import faults_of
from duel.rules.ending import finish
from duel.rules.piles import bank, cards_in_hand, credit_cards_in, worth
from duel.rules.state import Board, Play, Side, Step, Used, Wish
from duel.rules.turns import BeginTurn
from waystation.engine.lobby import Sitter
from waystation.engine.offers import Action, Command, OneOf, Option, SomeOf, action
from waystation.engine.play import with_dice
from waystation.engine.refusals import Reason, first_of
from waystation.engine.text import Listing, Text, _, content, pgettext
from waystation.engine.world import WHOLE_TABLE

NO_HERO = Reason(_("No Hero may be in the opening."), "DUEL-8")
TOO_COSTLY = Reason(_("The credit cards in your hand do not pay for it."), "DUEL-8")


def begin(play: Play, players: list[Sitter]) -> None:
    board = play.world
    walls = board.setup.settings.walls
    board.sides = [Side(p.seat, p.name, end, walls=walls) for end, p in enumerate(players)]
    board.creatures, board.used = [], Used()
    board.result = board.starter = board.active = None
    play.emit(events.Began(players[0].name, other=players[1].name))
    ChooseDecks.ask_both(play)


class SecretQuestion(Step):
    """Both answer at once, and neither learns the other's answer until both have.

    Each is asked in their own lane. The step of the whole table then carries out the answers.
    """

    seat: int = WHOLE_TABLE

    @classmethod
    def ask_both(cls, play: Play) -> None:
        play.then(*(cls(side.seat) for side in play.world.sides), cls())

    def lane_owner(self, world: Board) -> int:
        return self.seat

    def carry_out(self, world: Board, play: Play) -> None:
        raise NotImplementedError

    def run(self, world: Board, play: Play) -> None:
        if self.seat == WHOLE_TABLE:
            self.carry_out(world, play)

    def has_answered(self, side: Side) -> bool:
        raise NotImplementedError

    def asks(self, world: Board) -> list[int]:
        seats = [side.seat for side in self._unanswered(world)]
        return [seat for seat in seats if self.seat in (seat, WHOLE_TABLE)]

    def _unanswered(self, board: Board) -> list[Side]:
        return [side for side in board.sides if not self.has_answered(side)]

    def placeholders(self, world: Board) -> dict[str, object]:
        return {"names": Listing([side.name for side in self._unanswered(world)])}


def decks_of(board: Board, seat: int) -> dict[str, Deck]:
    """A player's own, and then the ready-made ones."""
    sitter = board.find_sitter(seat)
    own = msgspec.convert((sitter and sitter.dossier) or [], list[Deck])
    return {deck.key: deck for deck in own + board.setup.decks}


class ChooseDecks(SecretQuestion, tag="choose_decks"):
    question_line = _("Choose your deck.")
    waiting_line = _("Choosing a deck: {names}.")

    def has_answered(self, side: Side) -> bool:
        return bool(side.realm)

    def actions(self, world: Board, seat: int) -> Iterable[Action]:
        decks = decks_of(world, seat)
        which = OneOf("deck", _("Which deck?"), [self._option(world, d) for d in decks.values()])
        choose = partial(self._choose, side=world.side(seat), decks=decks)
        yield action("choose_deck", _("Duel with this deck"), choose, which, free=True)

    def _option(self, board: Board, deck: Deck) -> Option:
        setup = board.setup
        realm, fault = setup.realms_by_key.get(deck.realm), next(iter(faults_of(deck, setup)), None)
        # A table that was opened before DUEL-47 must still have a deck to offer.
        if fault and deck in setup.decks and all(faults_of(one, setup) for one in setup.decks):
            fault = None
        icon, hint = (realm.icon, content(realm.name)) if realm else ("", None)
        return Option(deck.key, content(deck.name), icon, hint, fault)

    def _choose(self, play: Play, side: Side, decks: dict[str, Deck], deck: str) -> None:
        numbers = play.world.setup.numbers
        side.realm, side.deck_key = decks[deck].realm, deck
        side.deck = sorted(numbers[key] for key in Counter(decks[deck].cards).elements())
        play.emit(events.ChoseDeck(side.name))

    def carry_out(self, world: Board, play: Play) -> None:
        for side in world.sides:
            play.emit(events.RealmShown(side.name, realm=side.realm))
        able = [side for side in world.sides if _deal(play, side)]
        if len(able) == len(world.sides):
            Opening.ask_both(play)
        else:
            finish(play, "no_opening", *able)


def _opening_options(board: Board, side: Side) -> Iterable[Option]:
    credits = worth(board, side.hand)
    for number, card in cards_in_hand(board, side, Kind.CREATURE):
        why_not = first_of(card.hero and NO_HERO, card.cost > credits and TOO_COSTLY)
        name, copies = content(card.name), side.hand.count(number)
        yield Option(card.key, name, card.icon, why_not=why_not, copies=copies, price=card.cost)


def _deal(play: Play, side: Side) -> bool:
    """Deals until a hand can open, and returns whether one could (DUEL-9)."""
    for shuffle in range(1, MOST_SHUFFLES + 1):
        cards = side.deck + side.hand
        play.shuffle(cards)
        side.hand, side.deck = cards[-FIRST_HAND:], cards[:-FIRST_HAND]
        if any(not option.why_not for option in _opening_options(play.world, side)):
            return True
        play.emit((events.Redrew if shuffle < MOST_SHUFFLES else events.CannotOpen)(side.name))
    return False


class Opening(SecretQuestion, tag="opening"):
    question_line = _("Pick 1 to {opening} creatures to lay face down.", opening=MOST_IN_AN_OPENING)
    waiting_line = _("Laying creatures face down: {names}.")

    def has_answered(self, side: Side) -> bool:
        return bool(side.opening)

    def actions(self, world: Board, seat: int) -> Iterable[Action]:
        side = world.side(seat)
        options, budget = list(_opening_options(world, side)), worth(world, side.hand)
        label = _("Which creatures?")
        which = SomeOf("cards", label, options, 1, MOST_IN_AN_OPENING, budget=budget, rule="DUEL-8")
        lay = partial(self._lay, side=side)
        yield action("open", _("Lay them face down"), lay, which, free=True)

    def default(self, world: Board, seat: int) -> Command:
        """The first that was drawn, since the cheapest would tell the rival something."""
        side = world.side(seat)
        able = [option.value for option in _opening_options(world, side) if not option.why_not]
        keys = (world.setup.cards[card].key for card in side.hand)
        return Command("open", {"cards": [next(key for key in keys if key in able)]})

    def _lay(self, play: Play, side: Side, cards: list[str]) -> None:
        side.opening = [play.world.setup.numbers[key] for key in cards]
        play.emit(events.ChoseOpening(side.name))

    def carry_out(self, world: Board, play: Play) -> None:
        for side in world.sides:
            cards, side.opening = side.opening, []
            # Or their order in the realm would tell of their order in the hand.
            play.shuffle(cards)
            for card in cards:
                while side.reserve < world.setup.cards[card].cost:
                    bank(world, side, credit_cards_in(world, side.hand)[:1])
                place(world, side, card).face_down = True
            play.emit(events.Opened(side.name, count=len(cards)))
        Agree.ask_both(play)


def _start(play: Play, side: Side) -> None:
    play.world.starter = side.end
    play.emit(events.Starts(side.name))
    play.then(BeginTurn(side.seat))


class Agree(SecretQuestion, tag="agree"):
    question_line = _("Who starts? Unless you both agree, a die decides.")
    waiting_line = _("Choosing who starts: {names}.")

    def has_answered(self, side: Side) -> bool:
        return side.wish is not None

    def actions(self, world: Board, seat: int) -> Iterable[Action]:
        side = world.side(seat)
        wishes: dict[Wish, Text] = {
            "die": _("Let the die decide"),
            "me": _("I start"),
            "them": _("{who} starts", who=world.rival(side).name),
        }
        for wish, label in wishes.items():
            do = partial(self._wish, side=side, wish=wish)
            icon = "rolling-dices" if wish == "die" else ""
            yield action("start", label, do, args={"who": wish}, free=True, icon=icon)

    def _wish(self, play: Play, side: Side, wish: Wish) -> None:
        side.wish = wish

    def carry_out(self, world: Board, play: Play) -> None:
        if {side.wish for side in world.sides} == {"me", "them"}:
            _start(play, next(side for side in world.sides if side.wish == "me"))
        else:
            play.then(Toss())


class Toss(Step, tag="toss"):
    question_line = _("Roll a die. On 1 to {low} you start.", low=LOW_ROLL)

    def asks(self, world: Board) -> list[int]:
        return [world.sides[0].seat] if world.setup.real_dice else []

    def actions(self, world: Board, seat: int) -> Iterable[Action]:
        roll = action("roll", pgettext("roll the dice", "Roll"), self._toss, icon="rolling-dices")
        yield with_dice(world, roll, die=_("Your die"))

    def run(self, world: Board, play: Play) -> None:
        self._toss(play, play.d6())

    def _toss(self, play: Play, die: int) -> None:
        low, high = play.world.sides
        play.emit(events.Tossed(low.name, other=high.name, die=die))
        _start(play, low if die <= LOW_ROLL else high)

    def waiting(self, world: Board, viewer: int) -> Text:
        return _("{who} rolls for who starts.", who=world.sides[0].name)

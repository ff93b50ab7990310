"""A player that makes the best-looking move until none is left, from its own view."""

from collections.abc import Iterable, Sequence
from random import Random

from duel.bot.evaluation import MIDDLE, OWN_CASTLE, OWN_REALM, THEIR_CASTLE, THEIR_REALM, Evaluator
from duel.rules.cards import ON_CREATURES, ON_ENEMIES, CardEffect, Do, Hazard, Kind, Reach
from duel.views.faces import CardFace
from duel.views.view import BoardView, CreatureView
from waystation.engine.matches import bots_beginning
from waystation.engine.offers import Command, Offer, SomeOf, Value, enabled

# A spell must do this much for each point of experience that it costs.
WORTH_OF_EXPERIENCE = 0.1


def choose(view: BoardView, offers: Sequence[Offer], random: Random) -> Command | None:
    if not view.playing:
        return bots_beginning(offers)
    if not view.me or view.sides[view.me.end].seat not in view.waiting_for:
        return None
    first = offers[0]
    if view.stage == "choose_decks":
        return first.any_command(random)
    if view.stage == "opening":
        return _open(first, random)
    if view.stage != "turn":
        return first.plainest_command()
    moves = Bot(view).moves(enabled(offers))
    # Chance breaks ties, so that it does not always pick the same card.
    return max(moves, key=lambda move: move[0] + random.random() / 100)[1]


def _open(offer: Offer, random: Random) -> Command:
    """Tries a few openings by chance, and takes the one that spends the most."""
    param = next(one for one in offer.params if isinstance(one, SomeOf))
    prices = {option.value: option.price for option in param.options}
    picks = [param.any_value(random) for _try in range(12)]
    return offer.command(cards=max(picks, key=lambda pick: sum(prices[key] + 0.5 for key in pick)))


class Bot:
    def __init__(self, view: BoardView) -> None:
        assert view.me
        self.view, self.judge = view, Evaluator(view)
        self.creatures_in_hand = sum(view.cards[key].kind is Kind.CREATURE for key in view.me.cards)

    def moves(self, offers: list[Offer]) -> Iterable[tuple[float, Command]]:
        can_play = any(offer.verb == "play" for offer in offers)
        for offer in offers:
            if offer.verb == "cast":
                yield from self._castings(offer)
            elif (worth := self._worth(offer, can_play)) is not None:
                yield worth, offer.plainest_command()

    def _creature(self, number: Value) -> CreatureView:
        return self.view.creatures[str(number)]

    def _worth(self, offer: Offer, can_play: bool) -> float | None:
        args, judge = offer.args, self.judge
        has_spare_credits = not self.creatures_in_hand or (judge.me.reserve or 0) > 6
        match offer.verb:
            case "end_turn":
                return 0.1
            case "attack":
                return self._attack(self._creature(args["creature"]), args["target"])
            case "move":
                return self._move(self._creature(args["creature"]), int(args["field"]))
            case "play":
                return self._play(self.view.cards[str(args["card"])])
            case "immolate":
                card = self.view.cards[str(args["card"])]
                gain = min(card.cost, judge.me.lost)
                is_stuck = not can_play and self.creatures_in_hand > 1
                return gain / 4 if gain >= 3 and is_stuck else None
            case "heal":
                return 0.6 if has_spare_credits else None
            case "rebuild":
                is_pressed = judge.me.walls < 2 and judge.is_threatened
                return 0.5 if has_spare_credits or is_pressed else None
        return None

    def _attack(self, attacker: CreatureView, target: Value) -> float | None:
        judge, blow = self.judge, self.view.forecasts[str(attacker.id)][str(target)].blow
        if target == "king":
            worth = judge.worth_of_king(blow)
        elif target == "walls":
            worth = judge.worth_of_walls(blow)
        else:
            worth = judge.worth_of_harm(self._creature(target), blow)
        # The weakest that will do goes first. Any attack comes before a march to no attack.
        return worth + 3 - blow / 4 if blow else None

    def _play(self, card: CardFace) -> float | None:
        if card.key in self.view.fatal_to:
            return None
        return 4 + card.cost + 2 * (card.colour == self.judge.me.realm) + bool(card.effects)

    def _worth_of_position(self, here: int, there: int) -> float:
        """What a step between these depths is worth, apart from any attack that it allows."""
        judge = self.judge
        if judge.invaders and here <= MIDDLE:
            depths = [judge.depth(invader.field) for invader in judge.invaders]
            nearest = min(depths, key=lambda depth: abs(depth - here))
            return 3 if abs(there - nearest) < abs(here - nearest) else -6
        if here == THEIR_REALM and there == THEIR_CASTLE:
            is_needed = not judge.friends_at(THEIR_CASTLE) and len(judge.friends_at(here)) > 1
            return 2 if is_needed or not judge.guards else -2
        if here == THEIR_CASTLE:
            return -1 if len(judge.friends_at(here)) > 1 or not judge.friends_at(there) else -20
        is_last_guard = here == OWN_REALM and len(judge.friends_at(here)) == 1
        if is_last_guard and there > here and not judge.me.walls:
            return -2 if judge.is_threatened else 1
        impatience = judge.me.turns / 8
        return 2 + impatience if there > here else -4 - impatience - 4 * (there == OWN_CASTLE)

    def _move(self, creature: CreatureView, field: int) -> float | None:
        judge = self.judge
        here, there = judge.depth(creature.field), judge.depth(field)
        thorns = here == MIDDLE and judge.hazard(creature, field) is Hazard.THORNS
        if judge.total(creature) <= thorns:
            return None
        is_sheltered = (here, there) == (OWN_REALM, MIDDLE)
        risk = 0 if is_sheltered else judge.danger(creature, field)
        risk -= judge.danger(creature, creature.field)
        gain = judge.best_attack(creature, field) - judge.best_attack(creature, creature.field)
        gain += self._worth_of_position(here, there)
        return (gain - risk - thorns) * judge.chance(creature, field)

    def _castings(self, offer: Offer) -> Iterable[tuple[float, Command]]:
        card = self.view.cards[str(offer.args["card"])]
        price = WORTH_OF_EXPERIENCE * card.cost * (0.3 if self.judge.me.experience > 100 else 1)
        for number in offer.choices("target") if offer.params else [None]:
            target = None if number is None else self._creature(number)
            worth = sum(self._effect(effect, target) for effect in card.effects) - price
            command = offer.command() if number is None else offer.command(target=number)
            # Before the attacks that it helps.
            yield (worth + 12 if worth > 0.5 else 0), command

    def _effect(self, effect: CardEffect, target: CreatureView | None) -> float:
        judge, amount = self.judge, effect.amount
        if effect.do in ON_CREATURES:
            return sum(
                self._affect(effect, creature)
                for creature in (judge.enemies if effect.do in ON_ENEMIES else judge.friends)
                if not target
                or creature is target
                or effect.reach is Reach.ALL
                or (effect.reach is Reach.FIELD and creature.field == target.field)
            )
        is_advancing = any(judge.depth(c.field) >= MIDDLE for c in judge.friends)
        return {
            Do.DRAW: 1.5 * amount,
            Do.FETCH: 2 * amount,
            Do.RECOVER: 1.7 * min(amount, judge.me.lost),
            Do.LEARN: WORTH_OF_EXPERIENCE * amount,
            Do.FORTIFY: 1.5 * min(amount, self.view.full_walls - judge.me.walls),
            Do.BREACH: judge.worth_of_walls(amount) * is_advancing,
        }[effect.do]

    def _affect(self, effect: CardEffect, creature: CreatureView) -> float:
        judge = self.judge
        total, depth = judge.total(creature), judge.depth(creature.field)
        ahead = creature.field + (-1 if judge.end else 1)
        match effect.do:
            case Do.HARM:
                return 0.8 * judge.worth_of_harm(creature, effect.amount)
            case Do.SNARE:
                return total * bool(depth <= MIDDLE or judge.friends_at(depth))
            case Do.REPEL:
                return (total + 2) * (depth <= OWN_REALM)
            case Do.UNMASK:
                return 0.5 * creature.face_down
            case Do.MEND:
                cost = self.view.cards[creature.card or ""].cost
                return 2 * min(effect.amount, cost - (creature.credits or 0), judge.me.lost)
            case Do.FURY:
                usual = judge.best_attack(creature, creature.field)
                return judge.best_attack(creature, creature.field, effect.amount) - usual
            case Do.WARD:
                is_done = not creature.can_attack and not creature.sheltered
                return 1.5 * judge.danger(creature, creature.field) * is_done
        is_entering = depth == MIDDLE and creature.can_move and judge.hazard(creature, ahead)
        return 2.5 * bool(is_entering)

"""The strong bot. It plays for coins, and weighs each choice by the odds of dice and deck."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import product
from random import Random

from dungeon.bot import real_board
from dungeon.bot.choosing import PartyBot, at_the_gate, own_party
from dungeon.bot.odds import Fight
from dungeon.bot.position import Facing, PartyPosition, Way
from dungeon.bot.prospects import before_a_draw, worth_of_hits
from dungeon.bot.worth import A_CERTIFICATE, A_HIT, amount_of, foe_of
from dungeon.rules.cards import EVENTS_AND_TRAPS, FIGHTING_POWERS, GEAR, POWERS, Card, Do, Kind
from dungeon.views.for_bots import BotsView
from dungeon.views.view import DrawnView, PartyView
from waystation.engine.offers import Command, Offer, OneOf, Value, enabled

# How much of its strength a card that is saved gives later, since the chance may never come.
SHARE_SAVED = 0.6
FIGHTER_FIELDS = {Do.ATTACK: "attack", Do.DEFENCE: "defence", Do.DAMAGE: "damage"}


def choose(view: BotsView, offers: Sequence[Offer], random: Random) -> Command | None:
    if view.refereed:
        return real_board.choose(view, offers, random)
    if party := own_party(view):
        return StrongBot(view, party, enabled(offers), random).choose()
    return at_the_gate(view, enabled(offers), random)


class StrongBot(PartyBot):
    """It finds its way as the gentle bot does."""

    view: BotsView
    sells = True

    def __init__(
        self, view: BotsView, party: PartyView, offers: list[Offer], random: Random
    ) -> None:
        super().__init__(view, party, offers, random)
        self.seat, self.position = self.me.figure.seat, PartyPosition(view, party, self.sells)

    # Cards

    def _use_a_card(self) -> Command | None:
        for offer in enabled(self.offers, "use") + enabled(self.offers, "cast"):
            held = self.held.get(int(offer.args["item"])) if offer.verb == "use" else None
            card = self.view.card(held.card.key if held else str(offer.args["spell"]))
            is_certified = bool(held and (held.brought or card.is_kept_on_leaving))
            cost = A_CERTIFICATE if is_certified and card.kind not in GEAR else 0
            for attempt in (self._as_a_remedy, self._in_the_fight, self._for_the_way):
                if command := attempt(offer, card, cost):
                    return command
        return None

    def _targets(self, offer: Offer) -> Iterator[dict[str, Value]]:
        params = [param for param in offer.params if isinstance(param, OneOf)]
        for values in product(*(param.values() for param in params)):
            yield {param.name: value for param, value in zip(params, values, strict=True)}

    def _as_a_remedy(self, offer: Offer, card: Card, cost: int) -> Command | None:
        """Healing waits until none of it is wasted, or until the next round could be the last."""
        does = {effect.do for effect in card.effects_in_use}
        for chosen in self._targets(offer):
            for seat in [int(chosen["on"])] if "on" in chosen else self.position.figures:
                figure, wounds = self.position.figures[seat], self.view.members[seat].wounds
                is_whole_dose = wounds >= amount_of(card, Do.HEAL) or card.kind in GEAR
                heals = Do.HEAL in does and wounds > 0
                if (heals or Do.MEND in does) and figure.hits <= self._danger(seat):
                    return offer.command(**chosen)
                cures = Do.CURE in does and figure.poisoned
                if not cost and (cures or Do.MEND in does or (heals and is_whole_dose)):
                    return offer.command(**chosen)
        return None

    def _danger(self, seat: int) -> int:
        """The most hits that the member can lose before the next chance to use a card."""
        own = [foe for foe in self.position.foes if foe.seat == seat or foe.card.strikes_all]
        if self.party.encounter:
            return sum(foe_of(foe.card, foe.hits).harm for foe in own)
        return 0 if self._is_going_home() else 1

    def _in_the_fight(self, offer: Offer, card: Card, cost: int) -> Command | None:
        fighting = {Do.BLAST, *FIGHTING_POWERS}
        if not (self.foes and any(effect.do in fighting for effect in card.effects_in_use)):
            return None
        way: Way = Fight.best if self._offer("retreat") else Fight.fight_on
        values = [(self._value_after(card, to, way), to) for to in self._targets(offer)]
        value, chosen = max(values, key=lambda pair: pair[0])
        saved = SHARE_SAVED * amount_of(card, *fighting) * self.position.worth_of_a_hit(self.seat)
        gain = value - self.position.value(way, self.position.foes)
        is_good = gain > (0 if card.kind in GEAR else max(cost, saved))
        return offer.command(**chosen) if is_good else None

    def _value_after(self, card: Card, chosen: dict[str, Value], way: Way) -> float:
        foes, fighters = list(self.position.foes), dict(self.position.fighters)
        for effect in card.effects_in_use:
            for place, foe in enumerate(foes):
                if effect.do is Do.BLAST and (effect.everyone or foe.id == chosen.get("foe")):
                    foes[place] = foe._replace(hits=max(0, foe.hits - effect.amount))
            for seat, fighter in fighters.items():
                field = FIGHTER_FIELDS.get(effect.do)
                helps = field != "damage" or fighter.damage
                if field and helps and (effect.everyone or seat == chosen.get("on")):
                    amount = getattr(fighter, field) + effect.amount
                    amount = max(1, amount) if field == "damage" else amount
                    fighters[seat] = fighter._replace(**{field: amount})
        return self.position.value(way, foes, fighters)

    def _for_the_way(self, offer: Offer, card: Card, cost: int) -> Command | None:
        does = {effect.do for effect in card.effects_in_use}
        if self.party.encounter:
            return None
        if Do.ESCAPE in does:
            is_cut_off = not self.outlook.way_out or self._way_out_is_face_down()
            pays = is_cut_off and self._is_going_home() and self._at_stake_on_the_way() > cost
            return self._with_targets(offer) if self.party.stuck or pays else None
        is_means = does & POWERS - FIGHTING_POWERS - {Do.THEFT}
        is_needed = self.party.stuck or (self._is_going_home() and not self.outlook.way_out)
        return self._with_targets(offer) if is_means and is_needed else None

    # Questions

    def _free_actions(self) -> Command | None:
        for verb in ("cash", "pick_up"):
            if offer := self._offer(verb):
                return offer.command()
        people = [figure.seat for figure in self.party.figures if not figure.bot]
        if people and self.me.figure.bot and (offer := self._offer("hand_over")):
            return offer.command(to=people[0])
        if self.party.stuck and (offer := self._offer("release")):
            return offer.command()
        if offer := self._offer("steal"):
            strangers = [s for s in offer.choices("victim") if s not in self.position.figures]
            if strangers:
                what = "purse" if self.view.keep_money else Kind.SCROLL.value
                return offer.command(victim=strangers[0], what=what)
        return None

    def _answer(self) -> Command | None:
        if shun := self._offer("avoid") or self._offer("ignore"):
            return Command("face") if self._offer("face") and self._pays() else shun.command()
        if capture := self._offer("capture"):
            return capture.command() if self._captive_pays() else Command("let_go")
        if guard := self._offer("guard"):
            return guard.command(guard=max(guard.choices("guard"), key=self._value_with_guard))
        for verb in ("roll", "accept"):
            if offer := self._offer(verb):
                return offer.command()
        forced = not any(self._offer(verb) for verb in ("wait", "split"))
        if forced and (discards := enabled(self.offers, "discard")):
            least = min(discards, key=self._keeping)
            gifts = [offer for offer in enabled(self.offers, "give") if offer.args == least.args]
            return (gifts[0] if gifts else least).plainest_command()
        return None

    def _keeping(self, discard: Offer) -> float:
        held = self.held[int(discard.args["item"])]
        return self.position.appraiser.keeping(self.view.card(held.card.key))

    def _card_to_face(self) -> DrawnView:
        """Events come before monsters, and each in the order of drawing (DUN-19)."""
        unplayed = [drawn for drawn in self.party.encounter if drawn.fate == "unplayed"]
        events = [drawn for drawn in unplayed if drawn.card.kind in EVENTS_AND_TRAPS]
        return (events or [drawn for drawn in unplayed if drawn.card.kind is Kind.MONSTER])[0]

    def _pays(self) -> bool:
        """Whether to face a card that may be avoided."""
        drawn, position = self._card_to_face(), self.position
        card = self.view.card(drawn.card.key)
        if card.kind is Kind.MONSTER:
            with_it = [*position.foes, Facing(drawn.id, card, card.hits, drawn.seat)]
            without = position.value(Fight.fight_on, position.foes)
            return position.value(Fight.fight_on, with_it) > without + position.finds_if_no_fight()
        situation, hits = position.situation(self.seat), position.hits(self.seat)
        worth = worth_of_hits(situation)
        after = before_a_draw(situation.delver, worth) if amount_of(card, Do.DRAW) else worth
        left = max(0, min(hits, hits - amount_of(card, Do.HURT)))
        good = amount_of(card, Do.FIND, Do.HEAL, Do.MEND, Do.CURE, *FIGHTING_POWERS)
        bad = amount_of(card, Do.POISON, Do.LOSE_ITEM, Do.LOSE_PURSE, Do.DELAY)
        gain = sum(position.appraiser.loot(card)) + A_HIT * (good / 2 - bad)
        return after[left] + gain > worth[hits]

    def _captive_pays(self) -> bool:
        """A caravan draws a card of its own (DUN-38), which is both a risk and a chance."""
        position, cards = self.position, [self.view.card(d.card.key) for d in self._subdued()]
        without = position.situation(self.seat)
        is_first = not any(figure.captives for figure in self.party.figures)
        with_it = without._replace(
            haul=without.haul + position.appraiser.price(cards[0]),
            has_caravan=without.has_caravan or is_first,
        )
        hits = position.hits(self.seat, Do.BLAST)
        return worth_of_hits(with_it)[hits] > worth_of_hits(without)[hits]

    def _subdued(self) -> Iterator[DrawnView]:
        for drawn in self.party.encounter:
            card = self.view.card(drawn.card.key)
            if drawn.fate != "done" and (card.shackles or card.kind is Kind.CAPTIVE):
                yield drawn

    def _value_with_guard(self, guard: Value) -> float:
        """The caravan's monster is the last that its leader has met."""
        foes = list(self.position.foes)
        place = max(place for place, foe in enumerate(foes) if foe.seat == self.seat)
        foes[place] = foes[place]._replace(seat=int(guard))
        return self.position.value(Fight.fight_on, foes)

    def _is_losing(self) -> bool:
        position = self.position
        staying = position.value(Fight.fight_on, position.foes)
        return self._is_hopeless() or position.value(Fight.retreat, position.foes) >= staying

    def _is_hopeless(self) -> bool:
        """DUN-75."""
        best = [6 + one.attack for one in self.position.fighters.values() if one.damage]
        return any(max(best, default=-99) <= 1 + foe.card.modifier for foe in self.position.foes)

    # The way

    @cached_property
    def _gain_of_going_on(self) -> float:
        return self.position.gain_of_going_on()

    def _is_going_home(self) -> bool:
        if self.party.lantern == 0 or not (self.outlook.way_on and self.outlook.way_out):
            return True
        # A table's own bot would enter and leave for ever, and a beginner be told not to play.
        is_only_arriving = not self.me.lasting and not self.party.explored
        return not is_only_arriving and self._gain_of_going_on <= 0

    def _at_stake_on_the_way(self) -> int:
        """What walking away would give up."""
        return sum(map(self.position.goods, self.position.figures))

    def _should_walk_away(self) -> bool:
        if not self.outlook.way_out:
            return True
        unknown = sum(self.view.tiles[tile] is None for tile in self.outlook.way_out)
        risk = -self._gain_of_going_on * min(unknown, self.party.lantern or unknown)
        return self.party.lantern != 0 and risk > self._at_stake_on_the_way()

    def _move(self) -> Command | None:
        walk_away = self._offer("wait") and self._offer("walk_away")
        if walk_away and self._is_going_home() and self._should_walk_away():
            return walk_away.command()
        return super()._move()

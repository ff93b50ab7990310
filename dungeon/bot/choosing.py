"""The gentle bot: it explores some tiles, then heads for an entrance."""

from collections.abc import Sequence
from random import Random

from dungeon.rules.cards import FIGHTING_POWERS, GEAR, POWERS, Do, Kind
from dungeon.rules.setup import Terrain
from dungeon.views.view import DelveView, PartyView
from waystation.engine.offers import Command, Offer, OneOf, Value, enabled

TILES_TO_EXPLORE = 10
ITEMS_TO_BRING = 3
CHANCE_TO_TRY_A_THEFT = 0.5
# The lowest is discarded first.
WORTH = {
    Kind.TREASURE: 0,
    Kind.POISON: 1,
    Kind.ANTIDOTE: 1,
    Kind.POTION: 3,
    Kind.SCROLL: 4,
    Kind.ARTIFACT: 5,
}


def choose(view: DelveView, offers: Sequence[Offer], random: Random) -> Command | None:
    if party := own_party(view):
        return PartyBot(view, party, enabled(offers), random).choose()
    return at_the_gate(view, enabled(offers), random)


def own_party(view: DelveView) -> PartyView | None:
    return next((p for p in view.parties if view.outlook and p.id == view.outlook.party), None)


def at_the_gate(view: DelveView, offers: list[Offer], random: Random) -> Command | None:
    if sheet := enabled(offers, "make_sheet"):
        return sheet[0].any_command(random)
    if view.me and view.me.lasting and view.me.ending:
        return None  # It has brought somebody's character out, and does not risk it again.
    if not (ways_in := enabled(offers, "enter")):
        return next((offer.command() for offer in enabled(offers, "unpack")), None)
    people_playing = any(not figure.bot for party in view.parties for figure in party.figures)
    if view.practice and any(not guest.bot for guest in view.at_gate) and not people_playing:
        return None  # Let the person who is getting ready go first, and choose their company.
    if view.me and len(view.me.packed) < ITEMS_TO_BRING and (packs := enabled(offers, "pack")):
        return packs[0].command()
    enter = ways_in[0]
    gathering = [
        p.id for p in view.parties if len(p.figures) == 1 and p.id in enter.choices("company")
    ]
    others_waiting = sum(not (guest.fallen or guest.has_delved) for guest in view.at_gate) > 1
    company: Value = gathering[0] if gathering else "gather" if others_waiting else "alone"
    if company not in enter.choices("company"):
        company = enter.choices("company")[0]
    declared = {p.name for p in enter.params if isinstance(p, OneOf) and p.default is not None}
    gear = {k: v for k, v in {"weapon": "yes", "armour": "light"}.items() if k not in declared}
    return enter.command(company=company, **gear)


class PartyBot:
    def __init__(
        self, view: DelveView, party: PartyView, offers: list[Offer], random: Random
    ) -> None:
        assert view.me is not None and view.outlook is not None
        self.view, self.me, self.outlook, self.party = view, view.me, view.outlook, party
        self.offers, self.random = offers, random
        self.foes = [card for card in view.encounter if card.fate == "fighting"]
        self.held = {item.id: item for pack in view.packs for item in pack.items}
        self.weakest = min(figure.hits for figure in party.figures)

    def choose(self) -> Command | None:
        for attempt in (
            self._use_a_card,
            self._free_actions,
            self._answer,
            self._fight,
            self._move,
        ):
            if command := attempt():
                return command
        return None

    def _offer(self, verb: str) -> Offer | None:
        return next(iter(enabled(self.offers, verb)), None)

    def _use_a_card(self) -> Command | None:
        spells = {spell.card.key: spell.card for spell in self.me.spells}
        for offer in enabled(self.offers, "use") + enabled(self.offers, "cast"):
            args, casts = offer.args, offer.verb == "cast"
            card = spells[str(args["spell"])] if casts else self.held[int(args["item"])].card
            if self._should_use(card.does, costs_nothing=card.kind in GEAR):
                return self._with_targets(offer)
        return None

    def _should_use(self, does: list[Do], costs_nothing: bool) -> bool:
        in_danger = self.weakest <= 2 or sum(foe.hits for foe in self.foes) >= 2
        if Do.CURE in does or Do.MEND in does:
            return True
        if Do.HEAL in does:
            return costs_nothing or self.weakest <= 2
        if Do.BLAST in does or FIGHTING_POWERS.intersection(does):
            return bool(self.foes) and (costs_nothing or in_danger)
        if Do.ESCAPE in does:
            return self.party.stuck or (self._is_going_home() and self._way_out_is_face_down())
        is_means = POWERS.intersection(does) - {Do.THEFT}
        return bool(is_means) and not self.foes and not self.outlook.way_out

    def _with_targets(self, offer: Offer) -> Command:
        hits = {figure.seat: figure.hits for figure in self.party.figures}
        chosen: dict[str, Value] = {}
        for param in offer.params:
            if isinstance(param, OneOf) and param.name == "on":
                chosen["on"] = min(param.values(), key=lambda seat: hits[int(seat)])
            elif isinstance(param, OneOf) and param.name == "foe":
                foes = [foe for foe in self.foes if foe.id in param.values()]
                chosen["foe"] = min(foes, key=lambda foe: foe.hits).id
        return offer.command(**chosen)

    def _free_actions(self) -> Command | None:
        for verb in ("cash", "pick_up"):
            if offer := self._offer(verb):
                return offer.command()
        people = [figure.seat for figure in self.party.figures if not figure.bot]
        if people and self.me.figure.bot and (offer := self._offer("hand_over")):
            return offer.command(to=people[0])
        if not self.outlook.way_out and (offer := self._offer("release")):
            return offer.command()
        if self.weakest <= 2 and not self._is_going_home() and (offer := self._offer("invite")):
            return offer.command()
        if (offer := self._offer("steal")) and self.random.random() < CHANCE_TO_TRY_A_THEFT:
            own = {figure.seat for figure in self.party.figures}
            if strangers := [seat for seat in offer.choices("victim") if seat not in own]:
                what = self.random.choice(offer.choices("what"))
                return offer.command(victim=self.random.choice(strangers), what=what)
        return None

    def _answer(self) -> Command | None:
        for verb in ("avoid", "roll", "accept", "capture"):
            if offer := self._offer(verb):
                return offer.command()
        if ignore := self._offer("ignore"):
            return Command("face") if self.weakest > 2 else ignore.command()
        if guard := self._offer("guard"):
            return guard.command(guard=max(self.party.figures, key=lambda figure: figure.hits).seat)
        # Discarding is also free on any turn, where giving up the lead or waiting is on offer too.
        forced = not any(self._offer(verb) for verb in ("wait", "split"))
        if forced and (discards := enabled(self.offers, "discard")):
            if give := self._offer("give"):
                return give.any_command(self.random)
            return min(discards, key=self._worth).command()
        return None

    def _worth(self, discard: Offer) -> int:
        return WORTH.get(self.held[int(discard.args["item"])].card.kind, 2)

    def _fight(self) -> Command | None:
        if (retreat := self._offer("retreat")) and self._is_losing():
            return retreat.command()
        for verb in ("fight", "strike", "defend", "fight_on"):
            if offer := self._offer(verb):
                return self._with_targets(offer)
        return None

    def _is_losing(self) -> bool:
        armed = sum(figure.armed for figure in self.party.figures)
        to_go = sum(foe.hits * (1 + max(0, foe.card.modifier or 0)) for foe in self.foes)
        return not armed or to_go > armed * self.weakest * (1 + max(0, self.me.attack))

    def _is_going_home(self) -> bool:
        done = self.party.explored >= TILES_TO_EXPLORE or self.party.lantern == 0
        return done or not self.outlook.way_on or not any(f.armed for f in self.party.figures)

    def _way_out_is_face_down(self) -> bool:
        return any(self.view.tiles[tile] is None for tile in self.outlook.way_out)

    def _move(self) -> Command | None:
        homeward = self._is_going_home()
        way = (self.outlook.way_out if homeward else self.outlook.way_on) or self.outlook.way_on
        if go := self._offer("go"):
            along = [tile for tile in way if tile in go.choices("tile")]
            return go.command(tile=along[-1] if along else go.choices("tile")[0])
        if not self._offer("wait"):
            return None
        if homeward and (leave := self._offer("leave")):
            return leave.command()
        if explore := self._offer("explore"):
            tiles = explore.choices("tile")
            if not homeward:
                return explore.command(tile=min(tiles, key=self._distance_from_home))
            if way[1:] and way[1] in tiles:
                return explore.command(tile=way[1])
        if (far := self._offer("head_for")) and way and way[-1] in far.choices("tile"):
            return far.command(tile=way[-1])
        return Command("travel" if way[1:] and self._offer("travel") else "wait")

    def _distance_from_home(self, tile: Value) -> float:
        """With a random part, so that bots take different ways but stay near an entrance."""
        width, tiles = self.view.width, enumerate(self.view.tiles)
        entrances = [n for n, shown in tiles if shown and shown.terrain is Terrain.ENTRANCE]
        row, column = divmod(int(tile), width)
        steps = min(abs(row - n // width) + abs(column - n % width) for n in entrances)
        return steps + 3 * self.random.random()

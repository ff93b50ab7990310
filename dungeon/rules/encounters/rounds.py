"""The rounds of a fight, and running from one (DUN-22, DUN-23, DUN-66)."""

from collections.abc import Iterable, Sequence

from dungeon.rules import events
from dungeon.rules.board.terrain import barrier
from dungeon.rules.encounters.blows import Attack, BlowStep, Defend, FightStep, round_actions
from dungeon.rules.names import card_name, party_name
from dungeon.rules.powers import attack_modifier, is_armed
from dungeon.rules.state import Delve, Party, PartyStep, Play
from waystation.engine.offers import Action, Command, action
from waystation.engine.refusals import Reason
from waystation.engine.text import Text, _


def _blows(delve: Delve, party: Party) -> list[BlowStep]:
    first = [foe for foe in party.foes if delve.card(foe.card).strikes_first]
    return [
        *(Defend(party.id, foe.card) for foe in first),
        *(Attack(party.id, seat) for seat in party.members),
        *(Defend(party.id, foe.card) for foe in party.foes if foe not in first),
    ]


def round_of_blows(delve: Delve, party: Party) -> list[PartyStep]:
    return [*_blows(delve, party), NextRound(party.id)]


def is_hopeless(delve: Delve, party: Party) -> bool:
    """Whether there is a monster that no member can hit, even on the best roll (DUN-75)."""
    best = [6 + attack_modifier(delve, h) for h in delve.members(party) if is_armed(delve, h)]
    return any(max(best, default=-99) <= 1 + delve.card(foe.card).modifier for foe in party.foes)


def why_no_retreat(delve: Delve, party: Party) -> Reason | None:
    if is_hopeless(delve, party):
        return None
    if not delve.settings.retreat:
        return Reason(_("There is no retreat at this table."), "DUN-66")
    return barrier(delve, party, party.tile, party.came_from)


class NextRound(FightStep, tag="next_round"):
    """After a full round the party fights on or retreats.

    The decider's way of fighting on is to play their own part of the next round.
    """

    def asks(self, world: Delve) -> list[int]:
        party = world.find_party(self.party)
        return [party.decider] if party and party.foes and not why_no_retreat(world, party) else []

    def question(self, world: Delve, seat: int) -> Text:
        opening = _opening(world, _blows(world, world.party(self.party)))
        if not world.setup.real_dice or opening.asks(world) != [seat]:
            return _("Another round, or retreat?")
        if isinstance(opening, Defend):
            card = card_name(world, opening.foe)
            return _("{card} strikes again. Defend, or retreat?", card=card)
        return _("Strike again, or retreat?")

    def waiting(self, world: Delve, viewer: int) -> Text:
        party = party_name(world, world.party(self.party))
        return _("{party}: fight on, or retreat?", party=party)

    def actions(self, world: Delve, seat: int) -> Iterable[Action]:
        blows, label = _blows(world, world.party(self.party)), _("Fight on")
        steps, opening = [*blows, NextRound(self.party)], _opening(world, blows)
        if opening.asks(world) == [seat]:
            rest = steps[blows.index(opening) + 1 :]
            first = [_followed_by(act, rest) for act in opening.blows(world, seat)]
        else:
            first = [action("fight_on", label, lambda p: p.then(*steps), icon="crossed-swords")]
        yield from round_actions(world, seat, blows, steps, first, label)
        cost = _(
            "Each monster gets a parting blow. You keep your pack, but not what was drawn here."
        )
        yield action("retreat", _("Retreat"), self._start_retreat, icon="run", confirm=cost)

    def run(self, world: Delve, play: Play) -> None:
        if (party := world.find_party(self.party)) and party.foes:
            play.then(*round_of_blows(world, party))

    def default(self, world: Delve, seat: int) -> Command:
        if is_hopeless(world, world.party(self.party)):
            return Command("retreat")
        return super().default(world, seat)

    def _start_retreat(self, play: Play) -> None:
        party = play.world.party(self.party)
        play.emit(events.RetreatCalled(play.world.hero(party.decider).name))
        play.then(*(Defend(party.id, foe.card) for foe in party.foes), Flee(party.id))


def _opening(delve: Delve, blows: list[BlowStep]) -> BlowStep:
    return next(blow for blow in blows if blow.asks(delve))


def _followed_by(act: Action, steps: Sequence[PartyStep]) -> Action:
    def do(play: Play, **args: object) -> None:
        act.do(play, **args)
        play.then(*steps)

    return Action(act.offer, do)


class Flee(PartyStep, tag="flee"):
    """Back to the tile that the party came from, leaving every card behind (DUN-66)."""

    def run(self, world: Delve, play: Play) -> None:
        if party := world.find_party(self.party):
            for drawn in party.drawn:
                drawn.fate = "done"
            party.tile, party.came_from = party.came_from, party.tile
            play.emit(events.Retreated(*events.party_fields(world, party)))
            if world.refereed:
                play.emit(events.BoardTask("retreat", world.hero(party.decider).name))

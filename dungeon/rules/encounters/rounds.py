"""The rounds of a fight, and running from one (DUN-22, DUN-23, DUN-66)."""

from collections.abc import Iterable

from dungeon.rules import events
from dungeon.rules.board.terrain import barrier
from dungeon.rules.encounters.blows import Attack, Defend, FightStep
from dungeon.rules.names import card_name, party_name
from dungeon.rules.powers import attack_modifier, is_armed
from dungeon.rules.state import Delve, Party, Play, Step
from waystation.engine.offers import Action, Command, action
from waystation.engine.refusals import Reason
from waystation.engine.text import Text, _


def round_of_blows(delve: Delve, party: Party) -> list[Step]:
    first = [foe for foe in delve.foes if delve.card(foe.card).strikes_first]
    return [
        *(Defend(foe.card) for foe in first),
        *(Attack(seat) for seat in party.members),
        *(Defend(foe.card) for foe in delve.foes if foe not in first),
        NextRound(),
    ]


def is_hopeless(delve: Delve, party: Party) -> bool:
    """Whether there is a monster that no member can hit, even on the best roll (DUN-75)."""
    best = [6 + attack_modifier(delve, h) for h in delve.members(party) if is_armed(delve, h)]
    return any(max(best, default=-99) <= 1 + delve.card(foe.card).modifier for foe in delve.foes)


def why_no_retreat(delve: Delve, party: Party) -> Reason | None:
    if is_hopeless(delve, party):
        return None
    if not delve.settings.retreat:
        return Reason(_("There is no retreat at this table."), "DUN-66")
    return barrier(delve, party, party.tile, party.came_from)


class NextRound(FightStep, tag="next_round"):
    """After a full round the party fights on or retreats.

    When the decider's own blow opens the round, striking is their way of fighting on.
    """

    def asks(self, world: Delve) -> list[int]:
        party = world.encountering
        return [party.decider] if party and world.foes and not why_no_retreat(world, party) else []

    def question(self, world: Delve, seat: int) -> Text:
        opening = _opening(world, round_of_blows(world, world.party_of(world.hero(seat))))
        if opening.asks(world) != [seat]:
            return _("Another round, or retreat?")
        if isinstance(opening, Defend):
            card = card_name(world, opening.foe)
            return _("{card} strikes again. Defend, or retreat?", card=card)
        return _("Strike again, or retreat?")

    def waiting(self, world: Delve, viewer: int) -> Text:
        party = world.party_of(world.hero(self.asks(world)[0]))
        return _("{party}: fight on, or retreat?", party=party_name(world, party))

    def actions(self, world: Delve, seat: int) -> Iterable[Action]:
        steps = round_of_blows(world, world.party_of(world.hero(seat)))
        opening = _opening(world, steps)
        if opening.asks(world) == [seat]:
            rest = steps[steps.index(opening) + 1 :]
            for act in opening.actions(world, seat):
                yield _followed_by(act, rest)
        else:
            label = _("Fight on")
            yield action("fight_on", label, lambda play: play.then(*steps), icon="crossed-swords")
        hint = _("Each monster gets a parting blow, and the finds are lost.")
        yield action("retreat", _("Retreat"), _start_retreat, icon="run", hint=hint)

    def run(self, world: Delve, play: Play) -> None:
        if (party := world.encountering) and world.foes:
            play.then(*round_of_blows(world, party))

    def default(self, world: Delve, seat: int) -> Command:
        if is_hopeless(world, world.party_of(world.hero(seat))):
            return Command("retreat")
        return super().default(world, seat)


def _opening(delve: Delve, steps: list[Step]) -> Step:
    return next(step for step in steps if step.asks(delve))


def _followed_by(act: Action, steps: list[Step]) -> Action:
    def do(play: Play, **args: object) -> None:
        act.do(play, **args)
        play.then(*steps)

    return Action(act.offer, do)


def _start_retreat(play: Play) -> None:
    delve = play.world
    assert delve.encountering is not None
    play.emit(events.RetreatCalled(delve.hero(delve.encountering.decider).name))
    play.then(*(Defend(foe.card) for foe in delve.foes), Flee())


class Flee(Step, tag="flee"):
    """Back to the tile that the party came from, leaving every card behind (DUN-66)."""

    def run(self, world: Delve, play: Play) -> None:
        if party := world.encountering:
            for drawn in world.drawn:
                drawn.fate = "done"
            party.tile, party.came_from = party.came_from, party.tile
            play.emit(events.Retreated(*events.party_fields(world, party)))

"""What a position is worth to its mover, if the turn ends there. The unit is about one credit."""

from duel.bot.strong.position import Army, Position
from duel.rules.cards import Hazard
from duel.rules.constants import MOST_IN_A_REALM
from duel.rules.state import BATTLEFIELD

WIN = 1000.0

CREATURE = 0.55
RESERVE = 0.7
EXPERIENCE = 0.03
CREATURE_CARD = 0.35
SPELL_CARD = 0.3
UNKNOWN_CARD = 0.6
IMMOLATION = 0.8
WALLS = 0.4
KING = 2.5
# For each credit of a creature, and each field that it has advanced from its castle.
ADVANCE = 0.06
# The share of the harm that the rival could do next, which is counted as done.
THREAT = 0.75
THREAT_TO_WIN = 8.0
# More than this will hardly be spent.
USEFUL_EXPERIENCE = 120


def _worth(army: Army) -> float:
    worth = (
        RESERVE * army.reserve
        + EXPERIENCE * (min(army.experience, USEFUL_EXPERIENCE) * 0.8 + army.experience * 0.2)
        + UNKNOWN_CARD * army.drawn
        + IMMOLATION * army.immolations_left
        + WALLS * army.walls
        + KING * army.king
    )
    for card in army.hand:
        worth += CREATURE_CARD if card.colour else SPELL_CARD
    for unit in army.units:
        # A face-down creature will most likely have a bonus.
        total = unit.total + 0.9 * unit.face_down
        worth += CREATURE + total * (1 + ADVANCE * abs(unit.field - army.castle))
    return worth


def _newcomers_blow(position: Position, army: Army) -> int:
    """Of the strongest creature that it could play into its realm in its next turn."""
    costs = [
        card.cost for card in army.hand if card.colour and position.can_pay(army, card.cost, 1)
    ]
    return max(costs) + 1 if costs and army.count_at(army.home) < MOST_IN_A_REALM else 0


def _threat(position: Position) -> float:
    """What the rival could strike down in the next turn, if each creature took what is nearest."""
    mine, theirs = position.mover, position.rival
    exposed = [0.0] * 5
    guards = guard_credits = 0
    for unit in mine.units:
        if not unit.sheltered:
            exposed[unit.field] += unit.total + unit.face_down + CREATURE
        if unit.field == mine.home or unit.field == mine.castle:
            guards += 1
            guard_credits += 99 if unit.sheltered else unit.total + unit.face_down
    harm = 0.0
    if exposed[theirs.home]:
        harm = min(exposed[theirs.home], _newcomers_blow(position, theirs))
        exposed[theirs.home] -= harm
    onwards, walls = theirs.home - theirs.castle, float(mine.walls)
    raiders, raiders_blows, blow_at_the_king = 0, 0.0, 0.0
    for unit in theirs.units:
        if unit.snared:
            continue
        here, blow = unit.field, unit.total + unit.face_down
        ahead, behind = here + onwards, here - onwards
        if here == mine.castle or (ahead == mine.castle and mine.walls):
            ahead = here
        if here == theirs.castle:
            behind = here
        at_my_home: float = 0
        if mine.home in (ahead, here, behind):
            hazard = unit.card.hazards[mine.home]
            at_my_home = blow
            if hazard is Hazard.HEAT or (hazard is Hazard.THORNS and here == BATTLEFIELD):
                at_my_home = blow - 1
            elif hazard is Hazard.CAVES and here == BATTLEFIELD:
                at_my_home = blow / 2
            raiders += 1
            raiders_blows += at_my_home
        if ahead == mine.castle:
            blow_at_the_king = max(blow_at_the_king, blow)
        best, target = 0.0, here
        for field in (behind, here, ahead):
            if exposed[field]:
                loss = min(exposed[field], at_my_home if field == mine.home else blow)
                if loss > best:
                    best, target = loss, field
        if at_my_home and WALLS * (breach := min(walls, at_my_home)) > best:
            walls -= breach
            harm += WALLS * breach
        else:
            exposed[target] -= best
            harm += best
    if blow_at_the_king and raiders > guards and raiders_blows > guard_credits:
        wound = min(blow_at_the_king, raiders_blows - guard_credits) if guards else raiders_blows
        harm += KING * min(wound, mine.king) + THREAT_TO_WIN * (wound >= mine.king)
    return harm


def _verdict(position: Position) -> float:
    """After the last turn (DUEL-42). Margins count too, so that a search can work towards a win."""
    mine, theirs = position.mover, position.rival
    return (
        100 * (mine.king - theirs.king)
        + (mine.walls_struck - theirs.walls_struck)
        + (mine.experience - theirs.experience) / 10_000
    )


def score(position: Position) -> float:
    if not position.rival.king:
        return WIN
    if position.is_last_turn:
        return _verdict(position)
    return _worth(position.mover) - _worth(position.rival) - THREAT * _threat(position)

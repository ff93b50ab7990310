"""Healing, sacrificing and rebuilding (DUEL-18, DUEL-31, DUEL-38)."""

from collections.abc import Iterable
from functools import partial

from duel.rules import constants, events, limits
from duel.rules.constants import EXPERIENCE_A_SACRIFICED_CREDIT
from duel.rules.creatures.damage import remove_dead, turn_up
from duel.rules.creatures.previews import would_live_on_its_bonus
from duel.rules.state import Board, Creature, Play, Side
from waystation.engine.offers import Action, Number, action
from waystation.engine.refusals import Reason, first_of
from waystation.engine.text import Text, _, content

UNHURT = Reason(_("It has all its credits."), "DUEL-31")
HEALED_ENOUGH = Reason(
    _("It has been healed {most} times in this duel.", most=constants.MOST_HEALINGS), "DUEL-31"
)
ONLY_A_BONUS = Reason(_("A bonus credit cannot be sacrificed."), "DUEL-18")
WALLS_WHOLE = Reason(_("Your walls are whole."), "DUEL-38")
BESIEGED = Reason(_("Walls cannot be rebuilt while an enemy is inside."), "DUEL-38")


def _credits(most: int, default: int, rule: str) -> Number:
    return Number("credits", _("How many credits?"), 1, most, default=default, rule=rule)


def _payment(board: Board, side: Side, missing: int, rule: str) -> Number:
    most = min(missing, limits.spendable(board, side))
    return _credits(most, most, "DUEL-16" if most < min(missing, side.reserve) else rule)


def heal(play: Play, creature: Creature, credits: int) -> None:
    creature.credits += credits
    creature.heals += 1
    play.emit(events.Healed(*play.world.about(creature), count=credits))


def _pay_to_heal(play: Play, creature: Creature, credits: int) -> None:
    limits.spend(play.world, play.world.owner(creature), credits)
    heal(play, creature, credits)


def _sacrifice(play: Play, creature: Creature, credits: int) -> None:
    board, gain = play.world, EXPERIENCE_A_SACRIFICED_CREDIT * credits
    side = board.owner(creature)
    turn_up(play, creature)
    board.used.sacrifice = True
    creature.credits -= credits
    side.lost += credits
    side.experience += gain
    play.emit(events.Sacrificed(*board.about(creature), credits, lost=credits, gain=gain))
    remove_dead(play)


def _about_a_sacrifice(board: Board, creature: Creature) -> Text:
    name, gain = content(board.card(creature).name), EXPERIENCE_A_SACRIFICED_CREDIT
    if would_live_on_its_bonus(board, creature):
        return _(
            "Each credit gives {gain} experience. With none of its own, {card} lives on for as "
            "long as it has its bonus.",
            gain=gain,
            card=name,
        )
    return _(
        "Each credit gives {gain} experience. With none left, {card} dies.", gain=gain, card=name
    )


def heal_and_sacrifice_actions(board: Board, creature: Creature) -> Iterable[Action]:
    side, missing = board.owner(creature), board.card(creature).cost - creature.credits
    yield action(
        "heal",
        _("Heal"),
        partial(_pay_to_heal, creature=creature),
        _payment(board, side, missing, "DUEL-31"),
        args={"creature": creature.id},
        icon="healing",
        why_not=first_of(
            not missing and UNHURT,
            creature.heals >= constants.MOST_HEALINGS and HEALED_ENOUGH,
            limits.why_not_spend(board, side, 1, "DUEL-31"),
        ),
        confirm=_(
            "You pay from your reserve. {card} can be healed {healings} times in a duel.",
            card=content(board.card(creature).name),
            healings=constants.MOST_HEALINGS,
        ),
    )
    yield action(
        "sacrifice",
        _("Sacrifice"),
        partial(_sacrifice, creature=creature),
        _credits(creature.credits, 1, "DUEL-18"),
        args={"creature": creature.id},
        icon="sacrificial-dagger",
        why_not=first_of(
            board.used.sacrifice and limits.ONE_SACRIFICE, not creature.credits and ONLY_A_BONUS
        ),
        confirm=_about_a_sacrifice(board, creature),
    )


def wall_damage(board: Board, side: Side) -> int:
    return max(0, board.setup.settings.walls - side.walls)


def rebuild(play: Play, side: Side, credits: int) -> None:
    side.walls += credits
    play.emit(events.Rebuilt(side.name, end=side.end, count=side.walls))


def _pay_to_rebuild(play: Play, side: Side, credits: int) -> None:
    limits.spend(play.world, side, credits)
    side.lost += credits
    rebuild(play, side, credits)


def rebuild_action(board: Board, side: Side) -> Action:
    damage = wall_damage(board, side)
    why_not = first_of(
        not damage and WALLS_WHOLE,
        limits.is_besieged(board, side) and BESIEGED,
        limits.why_not_spend(board, side, 1, "DUEL-38"),
    )
    label, do = _("Rebuild the walls"), partial(_pay_to_rebuild, side=side)
    about = _("Each credit from your reserve restores one credit of the walls.")
    credits = _payment(board, side, damage, "DUEL-38")
    return action("rebuild", label, do, credits, icon="brick-wall", why_not=why_not, confirm=about)

"""What a model is able to do, wherever it stands. Both ways of playing use these checks."""

from tabletop.rules.constants import CRAWL, FLYER_DISTANCE
from tabletop.rules.geometry import EPSILON
from tabletop.rules.setup import Kind, Special
from tabletop.rules.state import Battle, Model
from waystation.engine.refusals import Reason, first_of
from waystation.engine.text import _

ENGAGED = Reason(_("It is engaged in a fight."), "TAB-4")
HELD = Reason(_("A spell holds it in this round."), "TAB-38")
PRONE = Reason(_("A prone model cannot charge, shoot or cast."), "TAB-7")
TOO_LATE_TO_THROW = Reason(_("A thrower needs more than half its Move left."), "TAB-21")
NO_MOVE_LEFT = Reason(_("Its move is over."), "TAB-4")
AFTER_THROW = Reason(_("After a throw, it may not shoot or start a fight in this round."), "TAB-22")
AFTER_CATCH = Reason(_("After a catch, it may not shoot or start a fight in this round."), "TAB-25")
AIRBORNE = Reason(_("A flyer cannot be drawn into a fight, unless it charges."), "TAB-17")
DID_NOT_CHARGE = Reason(
    _("That flyer did not charge, so only a flyer may join the fight against it."), "TAB-17"
)
MOVED_TOO_FAR = Reason(_("It has moved more than half, so it cannot shoot."), "TAB-8")
NO_BOW = Reason(_("It has nothing to shoot with."), "TAB-8")
NO_SPELL = Reason(_("It knows no spell."), "TAB-12")


def is_flying(battle: Battle, model: Model) -> bool:
    return battle.has(model, Special.FLY) and not model.prone


def move_left(battle: Battle, model: Model) -> float:
    if model.stopped or model.held or model.foes:
        return 0
    return max(0, (CRAWL if model.prone else battle.profile(model).move) - model.moved)


def is_hindered(model: Model) -> bool:
    """Such a model cannot catch a fall, be caught or help up (TAB-26, TAB-27)."""
    return bool(model.foes) or model.prone or model.held


def why_not_move(battle: Battle, model: Model) -> Reason | None:
    if move_left(battle, model) > EPSILON:
        return None
    return ENGAGED if model.foes else HELD if model.held else NO_MOVE_LEFT


def can_stand_up(battle: Battle, model: Model) -> bool:
    has_half = model.moved <= battle.profile(model).move / 2 + EPSILON
    is_free = not (model.stopped or model.crawled or model.held or model.foes)
    return model.prone and has_half and is_free


def why_not_attack(model: Model) -> Reason | None:
    if model.prone:
        return PRONE
    return AFTER_THROW if model.winded else AFTER_CATCH if model.laden else None


def _is_out_of_reach(battle: Battle, actor: Model, target: Model) -> bool:
    """Whether the Flying rule protects the target from this model (TAB-19)."""
    flies = battle.has(target, Special.FLY) and not battle.has(actor, Special.FLY)
    return battle.setup.settings.flying and flies and actor is not target


def is_airborne(battle: Battle, attacker: Model, target: Model) -> bool:
    """Whether the target is a flyer that this model cannot charge (TAB-17)."""
    has_charged = bool(target.foes) and not target.drawn_in
    return _is_out_of_reach(battle, attacker, target) and not target.prone and not has_charged


def why_not_engage(battle: Battle, model: Model, target: Model) -> Reason | None:
    if (reason := why_not_attack(model)) or not is_airborne(battle, model, target):
        return reason
    return DID_NOT_CHARGE if target.foes else AIRBORNE


def range_against(battle: Battle, actor: Model, target: Model, usual: float) -> float:
    """The range is shorter against a flyer (TAB-18)."""
    return usual - FLYER_DISTANCE * _is_out_of_reach(battle, actor, target)


def too_far(battle: Battle, actor: Model, target: Model, rule: str) -> Reason:
    if _is_out_of_reach(battle, actor, target):
        return Reason(
            _("It is out of range: a flyer counts as {n}″ further away.", n=FLYER_DISTANCE),
            "TAB-18",
        )
    return Reason(_("It is out of range."), rule)


def why_not_reach(
    battle: Battle, actor: Model, target: Model, usual: int, rule: str
) -> Reason | None:
    is_too_far = battle.gap(actor, target) > range_against(battle, actor, target, usual) + EPSILON
    return too_far(battle, actor, target, rule) if is_too_far else None


def why_not_shoot(battle: Battle, model: Model) -> Reason | None:
    profile = battle.profile(model)
    if not profile.bow:
        return NO_BOW
    return first_of(
        model.has_shot and Reason(_("It has shot in this round."), "TAB-8"),
        bool(model.foes) and Reason(ENGAGED.message, "TAB-8"),
        model.held and HELD,
        why_not_attack(model),
        model.moved > profile.move / 2 + EPSILON and MOVED_TOO_FAR,
    )


def why_not_cast(battle: Battle, model: Model) -> Reason | None:
    if not battle.profile(model).spells:
        return NO_SPELL
    return first_of(
        model.has_cast and Reason(_("It has cast its one spell of this round."), "TAB-12"),
        not model.will and Reason(_("It has no Will left."), "TAB-12"),
        bool(model.foes) and Reason(ENGAGED.message, "TAB-12"),
        model.held and HELD,
        model.prone and PRONE,
    )


def why_not_throw(battle: Battle, model: Model) -> Reason | None:
    has_most = move_left(battle, model) > battle.profile(model).move / 2 + EPSILON
    return first_of(
        not battle.setup.settings.throw and Reason(_("Throw is switched off."), "TAB-16"),
        not battle.has(model, Special.THROW) and Reason(_("It cannot throw."), "TAB-20"),
        model.prone and Reason(_("A prone model cannot throw."), "TAB-21"),
        not has_most and TOO_LATE_TO_THROW,
    )


def why_not_be_thrown(battle: Battle, model: Model) -> Reason | None:
    is_infantry = battle.profile(model).kind is Kind.INFANTRY
    return first_of(
        not is_infantry and Reason(_("Only infantry can be thrown."), "TAB-21"),
        bool(model.foes) and Reason(ENGAGED.message, "TAB-21"),
        model.winded and Reason(_("It has been thrown once in this round."), "TAB-21"),
    )


def can_catch(battle: Battle, model: Model) -> bool:
    return battle.setup.settings.catch and battle.has(model, Special.CATCH)


def can_help_up(battle: Battle, model: Model) -> bool:
    is_free = not (model.moved or model.stopped or is_hindered(model))
    return battle.setup.settings.help_up and battle.has(model, Special.HELP_UP) and is_free


def is_an_assassin(battle: Battle, model: Model) -> bool:
    return battle.setup.settings.assassinate and battle.has(model, Special.ASSASSIN)


def has_an_arc(battle: Battle, model: Model) -> bool:
    """Whether it sees only what it faces (TAB-31)."""
    return battle.setup.settings.sight_arc and not battle.has(model, Special.ALL_ROUND)

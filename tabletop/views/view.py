"""What the screens show of a battle. Nothing in it is secret."""

from msgspec import Struct
from msgspec.structs import replace

from tabletop.rules import abilities
from tabletop.rules.combat.fight_phase import Fights
from tabletop.rules.combat.fighting import fight_odds
from tabletop.rules.constants import HALF_ARC, HOLDING_RANGE
from tabletop.rules.ending import points_removed, score, still_to_remove, why_it_ends
from tabletop.rules.geometry import Point
from tabletop.rules.mustering import Muster
from tabletop.rules.names import OPTIONS
from tabletop.rules.odds import Odds
from tabletop.rules.setup import OPTIONAL_RULES, Goal, Side
from tabletop.rules.state import Army, Battle, Model, Phase, Result, Step
from tabletop.views import faces
from waystation.engine import referee
from waystation.engine.codec import tag_of
from waystation.engine.lobby import SitterView
from waystation.engine.text import Text, content
from waystation.engine.world import SCREEN, kept, remembered


class ModelView(Struct, omit_defaults=True):
    id: int
    side: Side
    profile: str
    nth: int
    at: Point
    # None for a model that sees all round.
    facing: int | None
    move_left: float
    wounds: int
    might: int = 0
    will: int = 0
    fate: int = 0
    leader: bool = False
    foes: list[int] = []
    has_moved: bool = False
    prone: bool = False
    flying: bool = False
    unseen: bool = False
    held: bool = False
    winded: bool = False
    laden: bool = False


class ArmyView(Struct):
    seat: int
    name: str
    bot: bool
    side: Side | None
    warband: Text
    size: int
    lost: list[str]
    # How many more it can lose and not be broken.
    until_broken: int
    broken: bool
    score: int
    points_removed: int
    # How many more enemies must be gone before a breakthrough counts.
    to_remove: int


class FightView(Struct):
    models: list[int]
    odds: list[Odds]


class OptionView(Struct):
    key: str
    name: Text
    icon: str
    line: Text
    on: bool


class BattleView(Struct):
    playing: bool
    result: Result | None
    sitters: list[SitterView]
    with_a_bot: bool
    played_by_bot: bool
    refereed: bool
    options: list[OptionView]
    facing_by: str
    points_limit: int
    scenario: faces.ScenarioFace
    holding_range: int
    half_arc: int
    round: int
    last_round: int
    # As things stand, the battle ends with this round.
    is_last_round: bool
    phase: Phase
    priority: Side | None
    armies: list[ArmyView]
    my_side: Side | None
    models: dict[str, ModelView]
    profiles: dict[str, faces.ProfileFace]
    # The question that is being asked: its tag, whom it is put to, and what it is about.
    stage: str | None
    waiting_for: list[int]
    subjects: list[int]
    odds: list[Odds]
    fights: list[FightView]
    # Who is in each warband that the viewer may choose now.
    warbands: dict[str, list[faces.TroopFace]]
    # For the table screen to show between battles.
    ready_made: list[faces.WarbandFace]


def _model(battle: Battle, model: Model) -> ModelView:
    return ModelView(
        model.id,
        model.side,
        battle.profile(model).key,
        model.nth,
        (round(model.at[0], 3), round(model.at[1], 3)),
        round(model.facing) if abilities.has_an_arc(battle, model) else None,
        round(abilities.move_left(battle, model), 2),
        model.wounds,
        model.might,
        model.will,
        model.fate,
        model.leader,
        model.foes,
        bool(model.moved or model.stopped),
        model.prone,
        abilities.is_flying(battle, model),
        model.unseen,
        model.held,
        model.winded,
        model.laden,
    )


def _army(battle: Battle, army: Army) -> ArmyView:
    side = army.side if all(one.side for one in battle.armies) else None
    is_a_breakthrough = battle.setup.scenario.goal is Goal.BREAK_THROUGH
    return ArmyView(
        army.seat,
        army.name,
        battle.is_bot(army.seat),
        army.side,
        content(army.warband),
        army.size,
        [battle.setup.profiles[number].key for number in army.lost],
        max(0, army.size // 2 - len(army.lost)),
        bool(side and battle.is_broken(side)),
        int(score(battle, side)) if side else 0,
        points_removed(battle, side) if side else 0,
        still_to_remove(battle, side) if side and is_a_breakthrough else 0,
    )


@kept(lambda battle: ())
def _options(battle: Battle) -> list[OptionView]:
    settings = battle.setup.settings
    return [OptionView(key, *OPTIONS[key], getattr(settings, key)) for key in OPTIONAL_RULES]


def _fielded(battle: Battle) -> set[int]:
    return {model.profile for model in battle.models}.union(*(one.lost for one in battle.armies))


@kept(_fielded)
def _profiles(battle: Battle) -> dict[str, faces.ProfileFace]:
    profiles = [battle.setup.profiles[number] for number in sorted(_fielded(battle))]
    return {profile.key: faces.profile_face(profile) for profile in profiles}


@remembered
def _public(battle: Battle) -> BattleView:
    setup, settings = battle.setup, battle.setup.settings
    return BattleView(
        playing=battle.playing,
        result=battle.result,
        sitters=battle.sitter_views(),
        with_a_bot=battle.began_with_a_bot,
        played_by_bot=False,
        refereed=setup.refereed,
        options=_options(battle),
        facing_by=settings.facing_by,
        points_limit=settings.points_limit,
        scenario=faces.scenario_face(setup.scenario, setup.revised_rulings),
        holding_range=HOLDING_RANGE,
        half_arc=HALF_ARC,
        round=battle.round,
        last_round=settings.last_round,
        is_last_round=bool(battle.playing and battle.round and why_it_ends(battle)),
        phase=battle.phase,
        priority=battle.priority,
        armies=[_army(battle, one) for one in battle.armies],
        my_side=None,
        models={str(model.id): _model(battle, model) for model in battle.models},
        profiles=_profiles(battle),
        stage=None,
        waiting_for=referee.asked(battle),
        subjects=[],
        odds=[],
        fights=[],
        warbands={},
        ready_made=[],
    )


@remembered
def _with_question(battle: Battle, step: Step) -> BattleView:
    fights = step.left(battle) if isinstance(step, Fights) else []
    return replace(
        _public(battle),
        stage=tag_of(step),
        subjects=step.subjects(battle),
        odds=step.odds(battle),
        fights=[FightView(fight, fight_odds(battle, fight)) for fight in fights],
    )


def view(world: Battle, viewer: int) -> BattleView:
    setup, step = world.setup, world.step_before(viewer) or next(iter(world.top_steps), None)
    shown = _with_question(world, step) if step else _public(world)
    if army := world.army_at(viewer):
        shown = replace(shown, played_by_bot=world.is_bot(viewer), my_side=army.side)
    if isinstance(step, Muster) and step.seat == viewer:
        on_offer = step.warbands(world).items()
        shown = replace(shown, warbands={key: faces.troop_faces(setup, w) for key, w in on_offer})
    if viewer == SCREEN and not world.playing:
        shown = replace(shown, ready_made=[faces.warband_face(setup, w) for w in setup.warbands])
    return shown

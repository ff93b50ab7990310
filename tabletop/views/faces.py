"""Profiles and scenarios, as they are shown."""

from functools import lru_cache

from msgspec import Struct

from tabletop.rules.geometry import Point
from tabletop.rules.names import DEFAULT_ICONS, GROUNDS, KINDS, SPECIALS, SPELL_KINDS, goal_in_words
from tabletop.rules.setup import (
    HERO_POINTS,
    STATS,
    Goal,
    Ground,
    Profile,
    Scenario,
    Side,
    Special,
    TabletopSetup,
    Terrain,
    Warband,
)
from tabletop.views.looks import MOODS, Look, Mood, look_of
from waystation.engine.text import Text, _, content


class ProfileFace(Struct):
    key: str
    name: Text
    side: Side
    kind: Text
    is_hero: bool
    icon: str
    points: int
    base: float
    height: float
    # Move, Fight, Shoot, Strength, Defence, Attacks, Wounds, Courage, Might, Will, Fate.
    stats: dict[str, int]
    specials: tuple[Special, ...]
    lines: list[Text]


class TroopFace(Struct):
    name: Text
    side: Side
    icon: str
    count: int
    base: float
    talents: list[Text]


class WarbandFace(Struct):
    name: Text
    side: Side
    troops: list[TroopFace]


class TerrainFace(Struct):
    name: Text
    kind: Ground
    about: Text
    x: float
    y: float
    width: float
    depth: float
    angle: float
    height: float
    look: Look


class ScenarioFace(Struct):
    name: Text
    text: Text
    goal: Goal
    goal_line: Text
    width: float
    height: float
    zone_depth: float
    objective: Point | None
    terrain: list[TerrainFace]
    mood: Mood


# The special rules that work only if an optional rule is on.
SWITCHES = {
    Special.THROW: "throw",
    Special.CATCH: "catch",
    Special.HELP_UP: "help_up",
    Special.ASSASSIN: "assassinate",
    Special.ALL_ROUND: "sight_arc",
}


@lru_cache(maxsize=512)
def profile_face(profile: Profile) -> ProfileFace:
    lines = [content(profile.weapon)] if profile.weapon else []
    if bow := profile.bow:
        name, n = content(bow.name), bow.range
        lines.append(_("{name}: {n}″, Strength {strength}", name=name, n=n, strength=bow.strength))
    for spell in profile.spells:
        name, n, does = content(spell.name), spell.range, SPELL_KINDS[spell.does]
        lines.append(
            _("{name} ({value}+, {n}″): {does}", name=name, value=spell.value, n=n, does=does)
        )
    return ProfileFace(
        profile.key,
        content(profile.name),
        profile.side,
        KINDS[profile.kind],
        profile.is_hero,
        profile.icon or DEFAULT_ICONS[profile.kind],
        profile.points,
        profile.base,
        profile.height,
        {name: getattr(profile, name) for name in STATS + HERO_POINTS},
        profile.specials,
        lines + [SPECIALS[special] for special in profile.specials],
    )


def _traits(setup: TabletopSetup, profile: Profile) -> list[Text]:
    off = [special for special, rule in SWITCHES.items() if not getattr(setup.settings, rule)]
    traits = [(_("Hero"), profile.is_hero), (_("Shoots"), bool(profile.bow))]
    traits.append((_("Casts spells"), bool(profile.spells)))
    traits += [(SPECIALS[special], special not in off) for special in profile.specials]
    return [words for words, is_so in traits if is_so]


def troop_faces(setup: TabletopSetup, warband: Warband) -> list[TroopFace]:
    """The most expensive profile comes first."""
    return [
        TroopFace(face.name, one.side, face.icon, count, one.base, _traits(setup, one))
        for one in sorted(setup.profiles, key=lambda one: -one.points)
        if (count := warband.models.get(one.key))
        for face in [profile_face(one)]
    ]


def warband_face(setup: TabletopSetup, warband: Warband) -> WarbandFace:
    return WarbandFace(content(warband.name), warband.side, troop_faces(setup, warband))


def _terrain_face(piece: Terrain, mood: Mood) -> TerrainFace:
    box = piece.x, piece.y, piece.width, piece.depth, piece.angle, piece.height
    look = look_of(piece, mood)
    return TerrainFace(content(piece.name), piece.kind, GROUNDS[piece.kind], *box, look)


@lru_cache(maxsize=64)
def scenario_face(scenario: Scenario, revised_rulings: bool = True) -> ScenarioFace:
    mood = MOODS[scenario.goal]
    return ScenarioFace(
        content(scenario.name),
        content(scenario.text),
        scenario.goal,
        goal_in_words(scenario.goal, revised_rulings),
        scenario.width,
        scenario.height,
        scenario.zone_depth,
        scenario.banner if scenario.goal is Goal.HOLD else None,
        [_terrain_face(piece, mood) for piece in scenario.terrain],
        mood,
    )

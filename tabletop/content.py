"""Converting between the master's database rows and the rules' structs."""

from collections.abc import Iterable
from functools import partial

from django.db.models import QuerySet
from msgspec.structs import asdict

from tabletop import models
from tabletop.rules.setup import Bow, Profile, Scenario, Side, Spell, Terrain, Warband
from tabletop.rules.warbands import faults_of, generated_warbands
from tabletop.starter import starter_scenarios, starter_setup
from waystation.sets.choosing import for_starter_set
from waystation.sets.models import ContentSet
from waystation.sets.revised_starters import Piece, revised
from waystation.tables.fields import struct_of

GAME = "tabletop"


def _profile(row: models.Profile) -> Profile:
    bow = {name: getattr(row, f"bow_{name}") for name in Bow.__struct_fields__}
    spells = [struct_of(spell, Spell) for spell in row.spells.all()]
    return struct_of(row, Profile, bow=bow if row.bow_name else None, spells=spells)


def read_profiles(content_set: ContentSet) -> list[Profile]:
    rows = models.Profile.objects.filter(set=content_set)
    return [_profile(row) for row in rows.prefetch_related("spells")]


def read_terrain(row: models.Terrain) -> Terrain:
    return struct_of(row, Terrain)


def read_scenario(row: models.Scenario) -> Scenario:
    objective = None if row.objective_x is None else (row.objective_x, row.objective_y)
    terrain = [read_terrain(piece) for piece in row.terrain.all()]
    return struct_of(row, Scenario, objective=objective, terrain=terrain)


def _warband(row: models.Warband) -> Warband:
    counts = {line.profile.key: line.count for line in row.lines.all()}
    return Warband(row.key or str(row.pk), row.name, Side(row.side), counts)


def read_warbands(rows: QuerySet[models.Warband]) -> list[Warband]:
    return [_warband(row) for row in rows.prefetch_related("lines__profile")]


def ready_made(content_set: ContentSet, points_limit: int) -> list[Warband]:
    rows = models.Warband.objects.filter(set=content_set, character=None)
    stored, profiles = read_warbands(rows), read_profiles(content_set)
    served = {one.side for one in stored if not faults_of(one, profiles, points_limit)}
    generated = generated_warbands(profiles, points_limit)
    return stored + [warband for warband in generated if warband.side not in served]


def fill_warband(warband: models.Warband, counts: dict[str, int]) -> None:
    warband.lines.all().delete()
    rows = {row.key: row for row in models.Profile.objects.filter(set=warband.set, key__in=counts)}
    models.WarbandLine.objects.bulk_create(
        models.WarbandLine(warband=warband, profile=rows[key], count=count)
        for key, count in counts.items()
        if count and key in rows
    )


def _store_profile(starter: ContentSet, profile: Profile) -> None:
    # A later starter set may find that the master has taken the name.
    if models.Profile.objects.filter(set=starter, key=profile.key).exists():
        return
    fields = asdict(profile)
    bow, spells = fields.pop("bow"), fields.pop("spells")
    fields |= {f"bow_{name}": value for name, value in asdict(bow).items()} if bow else {}
    row = models.Profile.objects.create(set=starter, **fields)
    for spell in spells:
        row.spells.create(**asdict(spell))


def _store_scenario(scenario: Scenario) -> None:
    if models.Scenario.objects.filter(key=scenario.key).exists():
        return
    fields = asdict(scenario)
    (x, y), terrain = fields.pop("objective") or (None, None), fields.pop("terrain")
    row = models.Scenario.objects.create(objective_x=x, objective_y=y, **fields)
    for piece in terrain:
        row.terrain.create(**asdict(piece))


def _store_warband(starter: ContentSet, warband: Warband) -> None:
    row = models.Warband.objects.create(
        set=starter, key=warband.key, name=warband.name, side=warband.side
    )
    fill_warband(row, warband.models)


def _starter_pieces() -> Iterable[Piece]:
    starter = starter_setup()
    for profile in starter.profiles:
        yield f"profile:{profile.key}", for_starter_set(GAME, _store_profile, profile)
    for scenario in starter_scenarios():
        yield f"scenario:{scenario.key}", partial(_store_scenario, scenario)
    for warband in starter.warbands:
        yield f"warband:{warband.key}", for_starter_set(GAME, _store_warband, warband)


def starter_content() -> Iterable[Piece]:
    return revised(GAME, _starter_pieces())

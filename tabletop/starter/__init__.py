"""The starter set, read from the data files beside this one."""

import msgspec

from tabletop.rules.setup import Scenario, Settings, TabletopSetup
from waystation.engine.starters import read_toml


def starter_scenarios() -> list[Scenario]:
    return msgspec.convert(read_toml(__name__, "scenarios")["scenarios"], list[Scenario])


def starter_setup(scenario: int = 0, settings: Settings | None = None) -> TabletopSetup:
    fields = read_toml(__name__, "profiles") | read_toml(__name__, "warbands")
    fields["scenario"] = read_toml(__name__, "scenarios")["scenarios"][scenario]
    return msgspec.structs.replace(
        msgspec.convert(fields, TabletopSetup),
        settings=settings or Settings(),
        revised_rulings=True,
    )

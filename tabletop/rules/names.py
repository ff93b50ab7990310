"""The names of the game's things, and the parameters that offers share."""

from collections.abc import Iterable

from tabletop.rules import constants, events
from tabletop.rules.setup import Goal, Ground, Kind, Side, Special, SpellKind, TabletopSetup
from tabletop.rules.state import Battle, Model, Name, RollKind
from waystation.engine import offers
from waystation.engine.offers import OneOf, Option
from waystation.engine.text import Listing, Text, _, content, pgettext

SIDES = {Side.GOOD: _("Good"), Side.EVIL: _("Evil")}
KINDS = {Kind.INFANTRY: _("infantry"), Kind.CAVALRY: _("cavalry"), Kind.MONSTER: _("monster")}
DEFAULT_ICONS = {Kind.INFANTRY: "swordman", Kind.CAVALRY: "mounted-knight", Kind.MONSTER: "ogre"}
SPECIALS = {
    Special.FLY: _("Flies"),
    Special.BANE: _("Bane of Kings"),
    Special.THROW: _("Throws"),
    Special.CATCH: _("Catches"),
    Special.HELP_UP: _("Helps up"),
    Special.ASSASSIN: _("Assassin"),
    Special.ALL_ROUND: _("Sees all round"),
}
SPELL_KINDS = {
    SpellKind.BLAST: _("strikes an enemy, and knocks it down"),
    SpellKind.HOLD: _("stops an enemy moving, shooting and casting in this round"),
    SpellKind.MEND: _("gives a friend back one Wound"),
}
EFFECTS = {
    SpellKind.BLAST: _("It knocks the target down, with a hit of Strength {strength}."),
    SpellKind.HOLD: _("It stops the target moving, shooting and casting in this round."),
    SpellKind.MEND: _("It gives the target back one Wound."),
}
GROUNDS = {
    Ground.DIFFICULT: _("difficult ground"),
    Ground.WALL: _("wall"),
    Ground.HILL: _("high ground"),
    Ground.GAP: _("gap"),
    Ground.BLOCK: _("impassable"),
}
# For a table that was opened before the rulings were revised.
_FIRST_GOALS = {
    Goal.HOLD: _(
        "Have more models within {n}″ of the banner when the battle ends.",
        n=constants.HOLDING_RANGE,
    ),
    Goal.SLAY: _("Remove the enemy’s leader, and keep your own."),
    Goal.BREAK_THROUGH: _(
        "End a round with {through} models in the enemy’s zone.",
        through=constants.MODELS_TO_BREAK_THROUGH,
    ),
}
GOALS = _FIRST_GOALS | {
    Goal.HOLD: _(
        "Have more models within {n}″ of the banner when the battle ends. Flyers do not count.",
        n=constants.HOLDING_RANGE,
    ),
    Goal.BREAK_THROUGH: _(
        "Remove a quarter of the enemy’s models, and end a round with {through} of yours in its "
        "zone. Flyers do not count there.",
        through=constants.MODELS_TO_BREAK_THROUGH,
    ),
}
# Each optional rule: its name, its icon, and what it does.
OPTIONS = {
    "flying": (
        _("Flying"),
        "feathered-wing",
        _(
            "A flyer cannot be charged from the ground, and is {n}″ further away for shots and "
            "spells.",
            n=constants.FLYER_DISTANCE,
        ),
    ),
    "throw": (
        pgettext("name of a rule", "Throw"),
        "throwing-ball",
        _("Trolls and Ents can throw a friend at the enemy."),
    ),
    "catch": (_("Catch"), "open-palm", _("Trolls and Ents can catch whoever is thrown or falls.")),
    "help_up": (
        _("Help up"),
        "shaking-hands",
        _("Ents and eagles can lift a climber, for a sure 6."),
    ),
    "sight_arc": (
        _("Sight arc"),
        "all-seeing-eye",
        _("A model sees only the {n}° that it faces.", n=2 * constants.HALF_ARC),
    ),
    "assassinate": (
        _("Assassinate"),
        "hooded-assassin",
        _("An unseen assassin can creep up, and kill on a {n}.", n=constants.STAB_NEEDS),
    ),
}
# The answers to who has met the goal.
ACHIEVERS = {"neither": pgettext("neither side", "Neither")} | {s.value: SIDES[s] for s in Side}
ROLLS: dict[RollKind, Text] = {
    "jump": _("Jump"),
    "climb": _("Climb"),
    "leap": _("Leap"),
    "hit": _("To hit"),
    "in_the_way": _("Past what is in the way"),
    "wound": _("To wound"),
    "fate": _("Fate"),
    "cast": _("To cast"),
    "resist": _("To resist"),
    "courage": _("Courage"),
    "distance": _("Distance of the throw"),
    "catch": _("To catch"),
    "assassinate": _("To assassinate"),
    "bane": _("Bane of Kings"),
}


def effect_of(kind: SpellKind, strength: int) -> Text:
    return EFFECTS[kind].filled({"strength": strength})


def in_words(setup: TabletopSetup, name: Name) -> Text:
    profile, nth = content(setup.profiles[name[0]].name), name[1]
    return _("{name} {nth}", name=profile, nth=nth) if nth else profile


def to_wound(setup: TabletopSetup, victim: Name) -> Text:
    return _("To wound {model}", model=in_words(setup, victim))


def roll_in_words(setup: TabletopSetup, roll: events.RollEvent) -> tuple[Text, Text]:
    """Who or what makes a roll, and what for."""
    why = to_wound(setup, roll.victim) if roll.victim else ROLLS[roll.why]
    if roll.strength is not None:
        return _("A hit of Strength {n}", n=roll.strength), why
    return in_words(setup, roll.model), why


def goal_in_words(goal: Goal, revised_rulings: bool) -> Text:
    return (GOALS if revised_rulings else _FIRST_GOALS)[goal]


def name_of(battle: Battle, model: Model) -> Text:
    return in_words(battle.setup, model.name)


def names_of(battle: Battle, models: Iterable[Model]) -> Listing:
    return Listing([name_of(battle, model) for model in models])


def model_options(battle: Battle, models: Iterable[Model]) -> list[Option]:
    return [Option(model.id, name_of(battle, model)) for model in models]


def one_model(battle: Battle, name: str, label: Text, models: Iterable[Model]) -> OneOf:
    return OneOf(name, label, model_options(battle, models), look="model")


def field_point(battle: Battle, name: str, label: Text) -> offers.Point:
    return offers.Point(name, label, battle.setup.scenario.width, battle.setup.scenario.height)

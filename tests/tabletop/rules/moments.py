"""A table that waits at each kind of question."""

from functools import cache

from tabletop.rules.setup import Goal
from tests.tabletop.rules.table import (
    ANN,
    ARCS,
    BO,
    BOW,
    ENT,
    FLYER,
    HASHARIN,
    HOLD,
    TROLL,
    Lobby,
    Refereed,
    Table,
    evil,
    good,
    wall,
)

BAND = (
    good("elf", 10, 10, bow=BOW, spells=(HOLD,), will=2, might=1),
    good("ent", 9.9, 11.5, **ENT),
    good("knife", 20, 25, **HASHARIN),
    good("man", 30, 30, attacks=2),
    evil("orc", 6, 10, will=1, fate=1, facing=270),
    evil("troll", 9.9, 17, **TROLL),
    evil("king", 23, 25, facing=0, wounds=2),
    evil("imp", 31, 30, facing=0),
    evil("bat", 30, 31, facing=90, **FLYER),
)
SPELL = {"model": "elf", "spell": 0, "target": "orc"}


def last_roll(kind=Refereed):
    """Bo has typed a 6 that kills Ann's leader, in the round's last fight."""
    band = good("king", points=20), good("man", 30, 30), evil("orc", 11, 10, fight=4)
    table = kind(*band, goal=Goal.SLAY, real_dice=True).until("fight")
    if kind is Refereed:
        table.act("fight", good=["king"], evil=["orc"])
    else:
        table.act("fight", fight=0)
    table.act("roll", die=1).act("roll", die=6)
    return (table.act("back_away") if kind is Refereed else table).act("roll", die=6)


@cache
def moments():
    """By the step's tag, and then a word if there are two. With real dice, every roll waits."""
    found = {}

    def note(table, suffix=""):
        found.setdefault(table.stage + suffix, table.copy())
        return table

    def roll(table, *faces):
        return note(table.act("roll", *faces))

    battle = Table(*BAND, terrain=[wall(11, 1.5, depth=4)], real_dice=True, **ARCS)
    battle["elf"].facing = 180
    lobby = note(Lobby(battle.world.setup).act("begin", by=ANN))
    note(note(lobby.act("muster", warband="good").act("muster", warband="evil")).skip().skip())

    table = note(note(battle).copy().move("elf", (13, 10)))
    note(note(note(table.act("go_alone")).act("roll", 1), " might").act("accept"))
    roll(table, 1)

    table = note(battle.copy().act("cast", **SPELL)).act("roll", 6)
    note(note(table).act("resist", will=1))
    table = note(battle.copy().act("throw", model="ent", thrown="elf", towards=(9.9, 30)))
    note(roll(table, 1).act("catch", model="troll"))
    roll(note(battle.copy().act("assassinate", model="knife", path=[(22, 25)])), 1)

    table = note(note(battle.copy().until("turn")).until("shoot"))
    roll(roll(note(table.act("shoot", model="elf", target="orc")), 6), 6)
    note(table.act("fate"))
    table = note(note(battle.copy().until("fight")).act("fight", fight=0))
    roll(roll(roll(table, 5, 5), 5, 5), 6)
    note(battle.copy().lose("orc", "troll", "imp").act("done"))
    note(found["wavering"].copy().act("test_courage"))

    real = note(Refereed(*BAND, last_round=1, **ARCS))
    note(real.copy().act("cast", will=2, **SPELL))
    note(real.copy().act("fall", model="elf", half_inches=6))
    note(real.copy().act("assassinate", model="knife", target="king"))
    roll(note(real.copy().act("throw", model="ent", thrown="elf")).confirm(), 1)
    table = note(note(real.until("turn")).until("shoot")).copy()
    roll(note(table.act("shoot", model="elf", target="orc")).confirm(models=["imp"]), 6)
    table = note(note(real.until("fight")).copy().act("fight", good=["man"], evil=["bat"]))
    roll(table.confirm(), 6, 6, 1)
    note(real.end_round())
    for _asked in range(2):
        real.act("goal", by=ANN, side="good").act("goal", by=BO, side="evil")
    note(real, " master")
    note(Refereed(*BAND).lose("orc", "troll", "imp").act("done"), " refereed")
    note(last_roll())
    return found

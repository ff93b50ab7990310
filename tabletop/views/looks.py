"""How a scenario and its terrain are painted. Nothing here changes a rule."""

import re
from typing import Literal

from tabletop.rules.setup import Goal, Ground, Terrain

Mood = Literal["highland", "city", "moor"]
Look = Literal[
    "hill",
    "chasm",
    "thicket",
    "marsh",
    "rubble",
    "masonry",
    "fence",
    "hedge",
    "tower",
    "ruin",
    "house",
    "pillar",
    "rock",
    "trees",
]

MOODS: dict[Goal, Mood] = {Goal.HOLD: "highland", Goal.SLAY: "city", Goal.BREAK_THROUGH: "moor"}
# How a word in a piece's name may begin, in each of the four languages. The first match counts.
WORDS: dict[Ground, dict[Look, str]] = {
    Ground.DIFFICULT: {
        "marsh": "marsh swamp bog ford pond river stream mud болот топь брод пруд рек руч гряз "
        "palud guado stagno fium fango sumpf moor furt teich fluss bach schlamm",
        "rubble": "rubble ruin stone rock scree облом развал руин камн осып "
        "maceri rovin pietr sass geröll schutt trümmer stein",
        "thicket": "bramble bush wood forest thicket терн куст лес чащ рощ "
        "rovi cespugl bosc forest dorn busch büsch wald gestrüpp",
    },
    Ground.WALL: {
        "fence": "fence palisade stockade изгород забор частокол staccion palizz zaun palisad",
        "hedge": "hedge bush куст siepe hecke",
        "masonry": "wall стен mur mauer",
    },
    Ground.BLOCK: {
        "pillar": "pillar column statue колонн столб стату pilastr colonn statu säule pfeiler",
        "ruin": "ruin руин развал разруш rovin verfall",
        "tower": "tower keep castle башн замок torr castell turm wachturm burg",
        "house": "house hall hut barn inn mill дом изб хижин амбар мельниц "
        "casa capann mulino haus hütte scheune mühle",
        "rock": "boulder rock crag cliff stone валун скал камен masso rocci rupe fels stein",
        "trees": "tree oak wood forest grove дерев дуб лес рощ alber querc bosc baum bäum wald",
    },
}
USUAL: dict[Ground, dict[Mood, Look]] = {
    Ground.DIFFICULT: {"highland": "thicket", "city": "rubble", "moor": "marsh"},
    Ground.WALL: {"highland": "masonry", "city": "masonry", "moor": "fence"},
    Ground.BLOCK: {"highland": "rock", "city": "ruin", "moor": "rock"},
}


def look_of(piece: Terrain, mood: Mood) -> Look:
    """The look is always one of its own kind's, whatever the piece is called."""
    if piece.kind not in WORDS:
        return "hill" if piece.kind is Ground.HILL else "chasm"
    words = re.findall(r"\w+", piece.name.lower())
    for look, beginnings in WORDS[piece.kind].items():
        if any(word.startswith(tuple(beginnings.split())) for word in words):
            return look
    return USUAL[piece.kind][mood]

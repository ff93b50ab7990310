"""Cards for the tests, so that retuning the starter set breaks no rule's test."""

from dungeon.rules.cards import Card, CardEffect, Do, Kind, Slot


def does(word, amount=1, **details):
    return CardEffect(Do(word), amount, **details)


def card(kind, key, *effects, **marks):
    return Card(key, key, Kind(kind), effects=effects, **marks)


def event(*effects, key="event", **marks):
    return card("event", key, *effects, **marks)


def monster(*effects, key="monster", **marks):
    return card("monster", key, *effects, **marks)


QUIET = event(key="quiet")
PIT = card("trap", "pit", does("hurt"))
DOOM = card("trap", "doom", does("hurt", 9))
RIDDLE = event(does("ask_master", subject="Ask a riddle."), key="riddle")

RAT = monster(key="rat")
OGRE = monster(key="ogre", hits=3)
TROLL = monster(key="troll", hits=3)
BAT = monster(key="bat", hits=2, strikes_first=True)

COINS = card("money", "coins", value=5)
GEM = card("gem", "gem")
TRINKET = card("treasure", "trinket")
DAGGER = card("treasure", "dagger", does("attack"), slot=Slot.ONE_HAND)
AXE = card("treasure", "axe", slot=Slot.TWO_HANDS)
BOOTS = card("treasure", "boots", slot=Slot.FEET)
BOAT = card("treasure", "boat", does("boat"))
WINGS = card("artifact", "wings", does("levitate"))
STONE_RING = card("artifact", "stone-ring", does("stoneskin"))
SPORE_CHARM = card("artifact", "spore-charm", does("cross_araumycos"))
WAND = card("artifact", "wand", does("blast"))
CROWN = card("artifact", "crown", unique=True, carries_over=True)
BOLT = card("scroll", "bolt", does("blast"))
FLOAT = card("scroll", "float", does("levitate", everyone=True, turns=2))
DRAUGHT = card("potion", "draught", does("heal"))
VENOM = card("poison", "venom", does("damage"))
ANTIDOTE = card("antidote", "antidote", does("cure"))
MOSS = card("alchemy", "moss", does("heal"))
ORE = card("resource", "ore", units=5, carry=2)
SILK = card("resource", "silk", units=2, carry=2)
KOBOLD = card("captive", "kobold", shackles=True)
MISSILE = card("spell", "missile", does("blast"))

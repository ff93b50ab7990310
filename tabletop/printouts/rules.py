"""The rules on one page, with the default settings, and each special rule in a line."""

from tabletop.rulebook.numbers import _
from tabletop.rules.setup import Special
from waystation.prints.summaries import Topic

SPECIAL_RULES = {
    Special.FLY: _(
        "It moves over models and terrain. Only flyers can charge it, and it is {flyer}″ further "
        "away for others’ shots and spells."
    ),
    Special.BANE: _("In a fight, it rolls its failed wound rolls once more."),
    Special.THROW: _(
        "With over half its Move left, it may throw friendly infantry that it touches, as many "
        "inches as its Strength and a die."
    ),
    Special.CATCH: _(
        "It catches a thrown model if a die and its Courage make {catch}, and a falling friend on "
        "{fall_catch} or more."
    ),
    Special.HELP_UP: _(
        "It may give up its move, so that the climb or jump of a friend beside it counts as a 6."
    ),
    Special.ASSASSIN: _(
        "If it reaches an enemy unseen all the way, it rolls a die. On a {stab} the victim takes "
        "all its Wounds."
    ),
    Special.ALL_ROUND: _("The sight arc does not apply to it."),
}
POINTS = {
    _("The battle"): [
        _(
            "You need six-sided dice and a ruler. Good and Evil each field up to {points} "
            "points, and deploy in their zones. Measure between the edges of bases."
        ),
        _(
            "A round is priority, move, shoot and fight. The higher die has priority, and on a "
            "tie it changes hands. That side acts first, and picks the order of the fights."
        ),
        _(
            "A side that has lost more than half its models is broken. Before it moves, each "
            "unengaged model rolls two dice and adds its Courage. With less than {courage} it "
            "is removed."
        ),
        _(
            "The battle ends with the round in which the goal is met, or a side is down to a "
            "quarter, or with round {rounds}. The goal decides, and then the points of enemies "
            "removed."
        ),
    ],
    _("Moving"): [
        _(
            "A model moves up to its Move. Difficult ground costs double. It may come within "
            "{zone}″ of a standing, unengaged enemy only to charge one that it could see. "
            "Enemies that touch are engaged, and cannot move."
        ),
        _(
            "An obstacle over half a model’s height is jumped, and one over its height is "
            "climbed, which costs that height. Roll a die: on 1 it fails, on 2 to 5 it crosses "
            "and stops, and on 6 it goes on. A failed climb, or leap over a gap, is a fall."
        ),
        _(
            "A model that falls is prone. If it fell further than its height, it takes a "
            "Strength {fall} hit, and one more for each further inch."
        ),
        _(
            "A prone model crawls {crawl}″, or stands up for half its Move. It cannot charge, "
            "shoot or cast. If it wins a fight it only stands up, and if it loses it is trapped."
        ),
    ],
    _("Shooting and fighting"): [
        _(
            "An unengaged model that moved no more than half may shoot once. It needs its "
            "Shoot value, or 1 more if it moved, and a 6 always hits. Each thing in the way is "
            "passed on {in_the_way} or more, or is hit itself. Good never risks a friend."
        ),
        _(
            "In a fight each side rolls a die for each Attack, and the highest die wins. A tie "
            "goes to the higher Fight, and then to a die: 1 to {evils_tie} for Evil."
        ),
        _(
            "Losers back away {back_away}″. Each winner strikes once for each Attack, or twice "
            "at a loser that is trapped. For each hit or strike, roll on the wound table of "
            "the warband’s sheet."
        ),
    ],
    _("Heroes"): [
        _(
            "Each Might point adds 1 to a hero’s own die. Each Fate point is a die that stops "
            "a wound on {fate} or more. Spent points do not come back."
        ),
        _(
            "An unengaged hero may cast one spell in its move. Roll a die for each Will spent: "
            "one must reach the spell’s value. An enemy resists by spending Will and matching "
            "the highest die."
        ),
    ],
    _("Optional rules"): [
        _("Agree on them first. A warband’s sheet has the special rules of its models."),
        _(
            "A thrown model and any that it hits each take a Strength {impact} hit, and are "
            "prone. If it hits none, it takes two. A catch spares both. In that round none who "
            "threw, flew or caught may shoot or start a fight, and thrower and thrown have "
            "Fight 1 and do not strike."
        ),
        _(
            "With the sight arc, a model may shoot, charge or cast only within {half_arc}° to "
            "each side of its front. Turn your models at the end of the move phase. Assassins "
            "need this rule."
        ),
        _(
            "If an assassin’s victim survives, they are engaged. Bane of Kings then deals half "
            "a die of wounds, rounded down."
        ),
    ],
}
TOPICS = [Topic(title, points) for title, points in POINTS.items()]

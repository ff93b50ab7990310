"""The base game, on which the optional rules build."""

from tabletop.rulebook.numbers import _
from waystation.engine.lobby import RULING_ON_ABSENCE
from waystation.engine.rulebook import Rule

MODELS = [
    Rule(
        "TAB-1",
        ruling=_(
            "A profile has Move, Fight, Shoot, Strength, Defence, Attacks, Wounds and Courage, and "
            "a hero has Might, Will and Fate too. It gives the size of the round base, the model’s "
            "height, its cost in points, its kind (infantry, cavalry or monster), and any weapons, "
            "spells and special rules. Distances are in inches, between the edges of bases, as "
            "seen from above."
        ),
    ),
    Rule(
        "TAB-2",
        ruling=_(
            "One of you plays Good and the other Evil, each with a warband of up to {points} "
            "points and {models} models. You choose at the same time, and the first to choose "
            "takes that side. A bot lets a person choose first. You deploy at the same time, with "
            "every base wholly in your own zone. Your most expensive hero, or else your most "
            "expensive model, is your leader. Difficult ground costs double, for as long as the "
            "middle of a base is in it."
        ),
        adjustable=True,
    ),
    Rule(
        "TAB-40",
        ruling=_(
            "The two who have waited longest play next, people before bots, and either can begin. "
            "You may concede at any time. A battle that begins with a bot is practice, and pays no "
            "prize."
        ),
    ),
    Rule("TAB-42", ruling=RULING_ON_ABSENCE),
    Rule(
        "TAB-3",
        ruling=_(
            "A round has four phases: priority, move, shoot and fight. Each side rolls a die, and "
            "the higher has priority. On a tie it changes hands or, in the first round, you roll "
            "again. That side moves first, shoots first, and picks the order of the fights."
        ),
    ),
]
MOVING = [
    Rule(
        "TAB-4",
        ruling=_(
            "A model moves up to its Move, in as many parts as you like, and never through a base "
            "or impassable terrain. It may come within {zone}″ of an enemy that is standing and "
            "unengaged only to charge it. To charge, it must see its target from where its move "
            "began, and the charge ends its move. Enemies whose bases touch are engaged, and "
            "cannot move."
        ),
    ),
    Rule(
        "TAB-43",
        ruling=_(
            "You may end your move with an order for a group. On the screen it also ends by "
            "itself, once none of your models can stand up, cast, or move {last_step}″. It waits "
            "for you if you turn your models by hand, or if a die or a bot would come next, so "
            "that you can still take back your last order."
        ),
    ),
    Rule(
        "TAB-5",
        ruling=_(
            "An obstacle up to half a model’s height does not slow it. One up to its height is "
            "jumped, and a higher one is climbed. For a jump, roll a die: on 1 it fails and stops, "
            "on 2 to 5 it crosses and stops, and on 6 it may go on. A climb, or a leap across a "
            "gap, is rolled in the same way, but on a 1 the model falls."
        ),
    ),
    Rule(
        "TAB-37",
        ruling=_(
            "A base cannot rest on a wall, in a gap, or across the edge of high ground, which is "
            "an obstacle both up and down. A climb also costs its height. A gap can be leapt if it "
            "is at most twice as wide as the model is high, and a model that falls in lies prone "
            "where it leapt from. A charging model that is within {zone}″ of its target need not "
            "keep away from other enemies. One that jumps or climbs at an enemy that it could "
            "charge may end within {zone}″ of it. A model that begins within {zone}″ of an enemy "
            "may come no closer, except to charge. For helping up, and for catching a fall, bases "
            "{next_to}″ apart count as touching."
        ),
    ),
    Rule(
        "TAB-6",
        ruling=_(
            "A model that falls is prone. If it fell further than its own height, it takes one "
            "Strength {fall} hit, and one more for each full inch beyond that."
        ),
    ),
    Rule(
        "TAB-7",
        ruling=_(
            "A prone model may crawl {crawl}″, or stand up for half its Move. It cannot charge, "
            "shoot or cast. If it wins a fight it only stands up, and if it loses it is trapped."
        ),
    ),
    Rule(
        "TAB-14",
        ruling=_(
            "A flyer that is not prone moves over models and terrain. A model with Bane of Kings "
            "rolls its failed wound rolls in a fight once more."
        ),
    ),
    Rule(
        "TAB-12",
        ruling=_(
            "A hero may cast one spell in its side’s move, unless it is engaged, at a target in "
            "sight and range. It rolls a die for each Will point that it spends, and one of them "
            "must reach the spell’s value. An enemy resists by spending Will of its own and "
            "matching the highest die."
        ),
    ),
    Rule(
        "TAB-38",
        ruling=_(
            "A spell blasts, holds or mends. A blast knocks an enemy down, and strikes it once. A "
            "held enemy cannot move, shoot or cast for the rest of the round. A mended friend "
            "regains one Wound."
        ),
    ),
]
FIGHTING = [
    Rule(
        "TAB-8",
        ruling=_(
            "An unengaged model that has moved no more than half may shoot once, at an enemy in "
            "sight and range. It needs its Shoot value on a die, or 1 more if it moved, but a 6 "
            "always hits. Each thing in the way is passed on {in_the_way} or more, and is "
            "otherwise hit itself. Whoever is fighting the target is in the way, and terrain that "
            "the shooter stands by is not. Only terrain blocks sight. Good never takes a shot that "
            "could hit a friend."
        ),
    ),
    Rule(
        "TAB-44",
        ruling=_(
            "On the screen, one order makes all your archers shoot at one enemy, if they can and "
            "no friend is in the way. They shoot one after another. Once it has fallen, the rest "
            "keep their shots."
        ),
    ),
    Rule(
        "TAB-9",
        ruling=_(
            "In a fight each side rolls a die for each Attack, and the highest single die wins. A "
            "tie goes to the higher Fight, and then to a die: 1 to {evils_tie} for Evil. The "
            "losers back away {back_away}″, and each winner rolls to wound once for each Attack, "
            "or twice against a loser with no room to back away. Such a loser stays engaged. "
            "Before the first fight, combats are split into as many as can be made, so that one "
            "side of each is a single model."
        ),
    ),
    Rule(
        "TAB-10",
        ruling=_(
            "To wound, take the target’s Defence less the Strength of the blow. With −2 or less "
            "you need a 3; with −1 or 0, a 4; with 1 or 2, a 5; with 3 or 4, a 6. With 5, 6 or 7 "
            "you need a 6, and then a 4, 5 or 6. With 8 or more you cannot wound. A model with no "
            "Wounds left is removed."
        ),
    ),
    Rule(
        "TAB-11",
        ruling=_(
            "After a hero’s own roll, each Might point adds 1 to a die, up to 6. Each Fate point "
            "is a die that stops one wound on {fate} or more. You are asked about either only when "
            "it could change the result."
        ),
    ),
    Rule(
        "TAB-13",
        ruling=_(
            "A Courage test is two dice and the model’s Courage, and needs {courage}. A side that "
            "has lost more than half its models is broken. Before it moves, each of its unengaged "
            "models must pass a test, or is removed."
        ),
    ),
    Rule(
        "TAB-15",
        ruling=_(
            "A battle ends with the round in which the scenario’s goal is met, or a side is down "
            "to a quarter of its models, or with round {rounds}. The goal decides the winner, and "
            "then the points of the enemies removed. Otherwise it is a draw."
        ),
        adjustable=True,
    ),
    Rule(
        "TAB-39",
        ruling=_(
            "A scenario has one of three goals: to have more models within {holding}″ of the "
            "banner at the end, to remove the enemy’s leader, or to end a round with {through} "
            "models wholly in the enemy’s zone, once the enemy has lost a quarter of its models. "
            "If both break through, whoever has more there is ahead; if neither does, points "
            "decide. A model that can fly counts neither at the banner nor in the zone. Beside "
            "real miniatures, both players say who has the banner or has broken through. If they "
            "differ they are asked again, and then the master decides. At practice the goal then "
            "counts for neither."
        ),
    ),
    Rule(
        "TAB-45",
        ruling=_(
            "You may take back your last order, answer or typed dice until somebody else moves, "
            "even if a model was removed. A move stands if the table rolled a die for it, or if "
            "it ended the battle. So whoever types the dice that would end it confirms them first. "
            "With real dice or a referee, you may go on to take back your move before that, and a "
            "move whose answer your rival has taken back."
        ),
    ),
    Rule(
        "TAB-41",
        ruling=_(
            "The master may correct a model’s Wounds, Might, Will and Fate, its place, and whether "
            "it is prone, and may remove it. The master may also end the battle as it stands, or "
            "call it off with no winner. Closing the table calls it off."
        ),
    ),
]

"""The six optional rules."""

from tabletop.rulebook.numbers import _
from waystation.engine.rulebook import Rule

FLYING = [
    Rule(
        "TAB-16",
        _(
            "Flying, Throw, Catch, Help up, Sight arc and Assassinate are each switched on or off "
            "before the game, in any combination that TAB-32 allows. One that is off changes "
            "nothing."
        ),
        adjustable=True,
    ),
    Rule(
        "TAB-17",
        _(
            "A flyer cannot be drawn into a fight unless it charges. Only if it has charged may "
            "other models join in."
        ),
        ruling=_(
            "Its charge counts for as long as it stays engaged. A prone flyer has no such "
            "protection."
        ),
    ),
    Rule(
        "TAB-18",
        _(
            "For anything with a range that is aimed at it, a flyer counts as {flyer}″ further "
            "away."
        ),
        ruling=_("That means shots and spells, a friend’s too."),
    ),
    Rule("TAB-19", _("Neither of these holds against a model that can fly itself.")),
]
THROWING = [
    Rule("TAB-20", _("Trolls and Ents can throw and catch. Ents and giant eagles can help up.")),
    Rule(
        "TAB-21",
        _(
            "In the move phase, a thrower with more than half its Move left may pick up a friendly "
            "infantry model that it touches, and throw it in any direction, as far as its Strength "
            "and a die."
        ),
        ruling=_(
            "That is in inches, from the thrower’s base. The model flies the whole way, or until "
            "it meets a model, terrain that is higher than the thrower’s head, or the edge. It "
            "lands just clear of any base, unengaged. The throw ends both models’ moves. Monsters "
            "are not infantry, and a model that is engaged, or has been thrown in this round, "
            "cannot be picked up."
        ),
    ),
    Rule(
        "TAB-22",
        _(
            "In that round neither model may shoot or start a fight. If drawn into one, it has "
            "Fight 1, and does not strike if it wins."
        ),
    ),
    Rule(
        "TAB-23",
        _(
            "If the thrown model hits another, friend or foe, each takes one Strength {impact} hit "
            "and is prone."
        ),
    ),
    Rule("TAB-24", _("If it hits none, it takes two Strength {impact} hits and is prone.")),
    Rule(
        "TAB-25",
        _(
            "A catcher that is hit by a thrown model may roll a die and add its Courage. On a "
            "{catch} neither is hurt or prone, but neither may shoot or start a fight in that "
            "round."
        ),
        ruling=_(
            "A total of {catch} or more will do, unless the master asks for exactly {catch}, or "
            "for a {catch} on the die. An enemy may catch too, but no prone model can."
        ),
        adjustable=True,
    ),
    Rule(
        "TAB-26",
        _(
            "A catcher that would touch a falling model where it lands catches it on {fall_catch} "
            "or more. The falling model must not be engaged, prone or otherwise hindered in moving."
        ),
        ruling=_(
            "Nor may the catcher be, and it must be a friend. A model that is caught is unhurt, "
            "and stands."
        ),
    ),
    Rule(
        "TAB-27",
        _(
            "When a model declares a climb or an upward jump, a helper next to it may give up its "
            "own move, if it has not moved in this round and is not hindered. The roll then counts "
            "as a 6."
        ),
        ruling=_(
            "It may be next to the model at the obstacle’s foot, or where that part of the move "
            "began."
        ),
    ),
]
SEEING = [
    Rule(
        "TAB-28",
        _("A model sees an arc of {arc}°, in the direction that it faces."),
        ruling=_(
            "That is {half_arc}° to each side of its middle. Any part of a base within the arc "
            "counts."
        ),
    ),
    Rule(
        "TAB-29",
        _("At the end of the move phase, each player turns their models as they like."),
        ruling=_(
            "Both turn at the same time. On the screen each model faces the nearest enemy, unless "
            "you have chosen “Turn by hand” in your move; that choice lasts until you change it. "
            "You also set the facing when you deploy, and it holds all through the next move phase."
        ),
    ),
    Rule(
        "TAB-30",
        _(
            "Beside real miniatures, it must be declared before the game whether a marker or the "
            "miniature’s gaze shows its facing."
        ),
        adjustable=True,
    ),
    Rule(
        "TAB-31",
        _(
            "A model may shoot, charge or cast only at models in its arc. This applies only to "
            "humanoids with their eyes to the front. Others see all round."
        ),
    ),
    Rule(
        "TAB-32",
        _("The Hâsharin can assassinate. This rule can be used only together with Sight arc."),
    ),
    Rule(
        "TAB-33",
        _(
            "An assassin that is unseen at the start of the move phase may move into contact with "
            "an enemy, if it stays unseen all the way."
        ),
        ruling=_(
            "Only an enemy that is unengaged and within {notice}″ can see it, given arcs and "
            "terrain. It must see its victim."
        ),
    ),
    Rule(
        "TAB-34",
        _(
            "It then rolls a die. On a {stab} the victim takes as many wounds as it has left. A "
            "victim that survives is engaged with the assassin."
        ),
        ruling=_("It survives a roll of 1 to 5, or by Fate, spent wound by wound."),
    ),
    Rule(
        "TAB-35",
        _(
            "If the victim survives, and the assassin has Bane of Kings or the like, it rolls "
            "another die and halves it, rounding down. The victim takes that many wounds."
        ),
    ),
    Rule("TAB-36", _("Might and Fate can change all these rolls, as usual.")),
]

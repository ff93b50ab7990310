"""The first part of the players' reference: characters, turns and fights."""

from waystation.engine.rulebook import Rule, Section
from waystation.engine.text import _

CHARACTERS = Section(
    _("Characters and parties"),
    [
        Rule(
            "DUN-1",
            _(
                "Your sheet lists race, class, hits, and modifiers for attack and defence. It may "
                "add the theft skill, personal spells or noble birth."
            ),
            ruling=_(
                "The classes are warrior, mage, priestess, ranger and rogue. You start with 3 hits "
                "and both modifiers at 0. The sheet is kept between delves, and editing it is up "
                "to the master."
            ),
            adjustable=True,
        ),
        Rule("DUN-2", _("A figure marks your place on the board, and a die shows your hits.")),
        Rule(
            "DUN-3",
            _("Three players is the largest party."),
            ruling=_(
                "Parties that share a tile can merge, and a member can split off, before the "
                "party’s move; DUN-30 still applies. Of the members left, the first to have "
                "entered makes the party’s decisions, unless they pass the lead on."
            ),
        ),
        Rule(
            "DUN-4",
            _("To strike a monster you need a real weapon with you at the table."),
            ruling=_(
                "You state your real gear as you enter, and the master may correct it. A weapon on "
                "a card is no substitute. Unarmed, you can still use spells and scrolls."
            ),
        ),
        Rule(
            "DUN-5",
            _("Real armour gives extra hits here, whether you wear it or carry it."),
            ruling=_("Light gives 1, medium 2 and heavy 3. Harm takes these before your own."),
            adjustable=True,
        ),
        Rule(
            "DUN-6",
            _(
                "A priestess with a real whip, or a mage with a real staff or wand, is one hit "
                "stronger. A warrior gains nothing from them."
            ),
            ruling=_(
                "Such an item is a real weapon, and its blows take 1 extra hit. The master may "
                "make the bonus +1 to attack or 1 extra hit of health instead."
            ),
            adjustable=True,
        ),
        Rule(
            "DUN-7",
            _("Mages can draw on their spells, scrolls and artifacts from the live game."),
            ruling=_("A personal spell can be cast once, and comes back as DUN-67 says."),
            adjustable=True,
        ),
        Rule("DUN-8", _("A ranger has +1 on every attack roll and every defence roll.")),
        Rule("DUN-9", _("A drow of noble birth can levitate unaided.")),
        Rule(
            "DUN-69",
            ruling=_(
                "You choose your race and class yourself, once. A new rogue starts with the theft "
                "skill at +0."
            ),
            adjustable=True,
        ),
        Rule(
            "DUN-70",
            ruling=_(
                "Personal spells are for mages and priestesses only. Any class can read a scroll "
                "or use an artifact."
            ),
        ),
        Rule(
            "DUN-71",
            ruling=_(
                "A party that enters as “gathering” takes in newcomers at its entrance until it "
                "first explores or rolls to travel. Newcomers are shown whether it has room for "
                "their treasure. Any other merger needs both leaders to agree, can be proposed to "
                "a party once a turn, and fails if the joint treasure would break DUN-30."
            ),
        ),
        Rule(
            "DUN-78",
            ruling=_(
                "A guest who plays without a character of the live game starts every delve unhurt, "
                "even after a fall."
            ),
        ),
    ],
)

TURNS = Section(
    _("The board and the turn"),
    [
        Rule(
            "DUN-10",
            _("Play is on a grid of tiles laid face down. A printed tile measures 4 × 4 cm."),
            ruling=_(
                "The grid is 8 × 8, and two or more entrances lie face up on its edge. Tiles that "
                "meet only at a corner are not neighbours. Tunnels outnumber every other tile, and "
                "nobody can enter solid rock."
            ),
            adjustable=True,
        ),
        Rule(
            "DUN-11",
            ruling=_(
                "Turns go round in the order in which the parties entered, and you can enter "
                "whenever you like. On its turn a party does one thing: explore, travel, wait or "
                "leave. Before that, its members may freely give, use, steal, pick up and cash "
                "things. During a fight they can only use cards and cast spells."
            ),
        ),
        Rule(
            "DUN-12",
            _(
                "To explore, choose a face-down tile next to your party. Turn it over, move onto "
                "it and draw cards."
            ),
        ),
        Rule(
            "DUN-13",
            _(
                "When the new tile is one that you cannot enter, it remains face up, and you draw "
                "no cards."
            ),
        ),
        Rule(
            "DUN-14",
            _("To travel, roll one d6 for the party and move along face-up tiles."),
            ruling=_("You may take fewer steps than you rolled."),
        ),
        Rule("DUN-15", _("Tiles that are already face up give no cards, except under DUN-64.")),
        Rule(
            "DUN-16",
            _("One turn after getting stuck in a dead end, the whole party falls (DUN-29)."),
            ruling=_(
                "You are stuck when you can reach neither an entrance nor a face-down tile; the "
                "chance of a portal’s throw does not count. You get a warning, then one turn to "
                "find a way out, even if you were due to miss it."
            ),
        ),
        Rule(
            "DUN-17",
            _(
                "A new layer is laid when no tile is left to turn up or the cycle ends: the tiles "
                "go face down and are shuffled."
            ),
            ruling=_(
                "Only tiles that can be reached from an entrance without special means count as "
                "left. DUN-16 is settled before the shuffle. The master ends a cycle by timer or "
                "by button, and an encounter in progress finishes first. Entrances and occupied "
                "tiles keep their places, Araumycos gives back what it covered, and resources on "
                "the ground are discarded."
            ),
            adjustable=True,
        ),
        Rule(
            "DUN-77",
            ruling=_(
                "When the master closes the table, each party leaves as though it stood on an "
                "entrance. Cards of an unfinished encounter are discarded."
            ),
        ),
    ],
)

FIGHTS = Section(
    _("Encounters and fights"),
    [
        Rule(
            "DUN-18", _("Each member draws a card. Nothing is played before the last card is out.")
        ),
        Rule(
            "DUN-19",
            _("Play the events, then fight the monsters, then collect the items and treasure."),
        ),
        Rule("DUN-20", _("You may keep what you drew, or share it out within the party.")),
        Rule(
            "DUN-21",
            _("A card may say that you can pass it by, either freely or on a roll."),
            ruling=_(
                "If you levitate, you do not spring a floor trap, and one that a companion springs "
                "misses you."
            ),
        ),
        Rule(
            "DUN-22",
            _(
                "In each round the players attack and then defend, unless a monster’s card lets it "
                "strike first."
            ),
        ),
        Rule(
            "DUN-23",
            _("When several monsters strike first, the one drawn earliest goes first."),
            ruling=_("They do not strike again later in that round."),
        ),
        Rule(
            "DUN-24",
            _(
                "A monster’s card gives its hits and a single modifier, used to attack and to "
                "defend. For a blow, each side rolls a d6 and adds its modifier. The defender "
                "loses 1 hit if the attacker’s total is higher, and nothing on a tie."
            ),
        ),
        Rule(
            "DUN-25",
            _(
                "A single monster makes one blow a round, however many players it must defend "
                "against."
            ),
            ruling=_(
                "It goes for the player who drew it. If that player falls, the next member takes "
                "over the monster, along with their other cards in the encounter."
            ),
        ),
        Rule(
            "DUN-26",
            _(
                "Several monsters each fight the player who drew them. If you have none to face, "
                "choose any as your target."
            ),
        ),
        Rule(
            "DUN-27",
            _("Certain monsters hit out at the whole party."),
            ruling=_("The monster rolls once, and every member defends against that roll."),
        ),
        Rule(
            "DUN-28",
            _(
                "Take a monster’s last hit and it dies, leaving its loot: perhaps a rare resource, "
                "a scroll or knowledge."
            ),
            ruling=_(
                "Loot goes to the player who faced the monster, together with the other finds, and "
                "the tile has no effect on it. Knowledge is recorded on the sheet."
            ),
        ),
        Rule(
            "DUN-29",
            _(
                "At 0 hits you fall. You return to the live game with 1 hit, in urgent need of "
                "healing. You lose all treasure and resources, and keep your injuries."
            ),
            ruling=_("The master must mark you as healed before you enter again."),
            adjustable=True,
        ),
        Rule(
            "DUN-66",
            ruling=_(
                "Once a full round is over, the party may run back to the tile it came from, if it "
                "can still enter that tile. Every monster first strikes once more, and all the "
                "cards of the encounter are discarded."
            ),
            adjustable=True,
        ),
        Rule(
            "DUN-73",
            ruling=_(
                "While poisoned you attack at −1. A cure ends it, and so does recovery under "
                "DUN-67."
            ),
        ),
        Rule(
            "DUN-75",
            ruling=_(
                "If no member’s best roll could wound one of the monsters, the party may retreat "
                "after any full round, whatever the table’s setting or the tile behind it."
            ),
        ),
        Rule(
            "DUN-76",
            ruling=_(
                "A card that says “ask the master” pauses the table for up to 45 seconds. Then "
                "play resumes, and the master can still rule for as long as that player is on the "
                "board. For a bot, and at a practice table, such a card does nothing."
            ),
            adjustable=True,
        ),
    ],
)

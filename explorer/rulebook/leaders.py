"""The rules of the leaders."""

from explorer.rulebook.numbers import _
from waystation.engine.rulebook import Rule

LEADERS = [
    Rule(
        "EXP-39",
        ruling=_(
            "1, the Scout, draws two tiles and lays one. For wood, it lays both, and at once takes "
            "a cube of what each makes. Every special power comes on top of the base power, "
            "except the Hobbit’s. The master may have changed any leader, so follow the card on "
            "your phone."
        ),
    ),
    Rule(
        "EXP-40",
        ruling=_(
            "2, the Thief, may take one resource blind from a party on its tile in place of "
            "collecting. For herbs, it may rob a party on a neighbouring tile instead, and it "
            "collects as well. Only the two of them see what was taken."
        ),
    ),
    Rule(
        "EXP-41",
        ruling=_(
            "3, the Merchant, may swap one cube for another kind from the supply, in secret, where "
            "it stops. For gold, it may swap two, and collects one more cube of what the tile "
            "makes."
        ),
    ),
    Rule(
        "EXP-42",
        _("4, the Hobbit, is immune to every creature."),
        ruling=_(
            "For grain, it collects twice instead, and by a forest finds wood or herbs as the Elf "
            "does."
        ),
    ),
    Rule(
        "EXP-43",
        ruling=_(
            "5, the Elf, crosses any number of forest edges. If it stops on a tile with a forest "
            "edge, it also collects wood or herbs. For wood, it may take a third step."
        ),
    ),
    Rule(
        "EXP-44",
        ruling=_(
            "6, the Dwarf, collects one more cube of what the tile makes, if that is stone or "
            "iron. For stone, it does so whatever the tile makes, and may swap one cube as the "
            "Merchant does."
        ),
    ),
    Rule(
        "EXP-45",
        ruling=_(
            "7, the Wizard, may stay where it is and still collect. For herbs, it may go to any "
            "tile with no creature in place of walking."
        ),
    ),
    Rule(
        "EXP-46",
        _("8, the Cleric, is immune to spectres, and can attack them."),
        ruling=_(
            "On entering a spectre’s tile, it sends the spectre to a graveyard with no creature or "
            "party, or else out of the game. For gold, it also collects a cube of its choice for "
            "each."
        ),
    ),
    Rule(
        "EXP-47",
        _("9, the Ranger, is immune during its own move."),
        ruling=_(
            "For grain, it may take a third step, and also collects from a tile that it passed "
            "through."
        ),
    ),
    Rule(
        "EXP-48",
        _(
            "10, the Warrior, is immune to goblins, and can attack them. With its special power it "
            "is immune to the dragon too."
        ),
        ruling=_(
            "On entering a goblin’s tile, it takes the goblin as a trophy, which it keeps behind "
            "the screen. The special power costs iron. With it the Warrior may take a third step, "
            "and drives the dragon from its tile to a neighbouring one of the Warrior’s choice."
        ),
    ),
    Rule(
        "EXP-49",
        ruling=_(
            "11, the Knight, may take a third step if all three are by road, and also collects "
            "from a tile that it passed through. For iron, it collects a cube of its choice as "
            "well, if all its steps were by road."
        ),
    ),
    Rule(
        "EXP-50",
        _(
            "12, the Creatures, moves the creatures and stirs the goblins: see EXP-17 and EXP-31. "
            "Its special power is the dark call, EXP-32."
        ),
        ruling=_(
            "That costs stone, which cannot be paid while no creature could answer. For each "
            "creature that is called, the controller takes one cube of what its home makes. It "
            "then takes, in secret, two more: the first kinds in EXP-1 that it lacks, and "
            "failing those, wood and stone."
        ),
    ),
]

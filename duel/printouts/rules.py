"""The rules on one page, with the default settings."""

from duel.rulebook.numbers import _
from waystation.prints.summaries import Topic

POINTS = {
    _("Before the duel"): [
        _(
            "You need a die and a pencil. Lay five fields in a row: your castle, your realm, the "
            "battlefield, your rival’s realm and their castle. A King has {king} credits, and his "
            "walls have {walls}."
        ),
        _(
            "A deck has {deck_size} cards, with at least {fewest_credits} credit cards and at most "
            "{most_heroes} Heroes. Shuffle, and draw {first_hand}. You start with {experience} "
            "experience."
        ),
        _(
            "Both lay 1 to {opening} creatures, but no Hero, face down in your realms, and pay for "
            "them. If you can pay for none, shuffle and draw again; after {shuffles} shuffles you "
            "lose. A creature turns up when it acts or is acted on."
        ),
        _("Agree on who starts, or roll for it."),
    ],
    _("Your turn"): [
        _(
            "Draw {draw} cards, or one fewer in the very first turn. After {full_draws} turns, "
            "draw only one. Credit cards go to your reserve. When your deck runs out, shuffle your "
            "discards."
        ),
        _(
            "You may spend {spending} credits in a turn. You may play one creature and one spell, "
            "but no Hero in your first turn."
        ),
        _(
            "Play a creature into your realm, which holds {in_a_realm} of yours at most. Lay its "
            "cost in credit cards under it. It may attack in that turn, but not move."
        ),
        _(
            "For a creature that costs {costly} or more, you may buy missing credits from your "
            "deck, for {price} experience each."
        ),
        _("A spell costs experience, and reaches any field."),
        _(
            "Each creature may move one field and attack once, in either order. A realm’s card "
            "says what happens to those who march in."
        ),
        _(
            "Pay credits to heal a creature up to its cost, {healings} times in a duel, or to "
            "rebuild your walls while no enemy is inside."
        ),
        _(
            "Make one sacrifice at most. Give up credits on a creature, for {gain} experience "
            "each. Or, {immolations} times in a duel, immolate a creature from your hand, to "
            "recover as many lost credits as it costs."
        ),
    ],
    _("Attacking"): [
        _(
            "Attack an enemy in the same field. It loses as many credits as the attacker has, "
            "changed by their colours and by heat, and does not strike back. Lost credits are "
            "discarded. A creature with none dies."
        ),
        _(
            "A creature that steps from its own realm onto the battlefield is safe from attack "
            "until its owner’s next turn."
        ),
        _(
            "A creature has one bonus credit in a realm or castle of its colour, or while all your "
            "creatures have one colour, or where its card says so. It never has two, nor more than "
            "{most_credits} credits in all. The bonus is lost last."
        ),
    ],
    _("Gaining experience"): [
        _(
            "For defeating a creature, gain {reward} for each credit that it had before the last "
            "blow, or {double} if its card says double."
        ),
        _("Whenever a creature of yours loses credits, other than by a sacrifice, gain 1."),
    ],
    _("Victory"): [
        _(
            "Attack the walls from the realm before them. The creature that breaks them is inside "
            "at once, and others may follow."
        ),
        _(
            "Attack the King from inside, while none of his creatures is in his castle or realm. "
            "Take his last credit, and you win."
        ),
        _(
            "After {turns} turns each, the King with more credits wins, then whoever has struck "
            "down more of the walls, then whoever has more experience."
        ),
    ],
}
TOPICS = [Topic(title, points) for title, points in POINTS.items()]

"""The game's things, in words."""

from duel.rules.cards import Do, Hazard, Hue, Kind, Mark, Reach
from duel.rules.constants import LUCKY_ROLL
from duel.rules.creatures.strength import Bonus
from duel.rules.events import Term
from duel.rules.state import BATTLEFIELD, Board
from waystation.engine.text import Text, _, pgettext

KINDS = {Kind.CREDIT: _("credit"), Kind.CREATURE: _("creature"), Kind.SPELL: _("spell")}
MARKS = {Mark.H: _("H"), Mark.DEITY: _("D (deity)")}
HUES = {
    Hue.BROWN: _("brown"),
    Hue.GREEN: _("green"),
    Hue.YELLOW: _("yellow"),
    Hue.PURPLE: _("purple"),
    Hue.BLUE: _("blue"),
    Hue.RED: _("red"),
    Hue.BLACK: _("black"),
    Hue.WHITE: _("white"),
}
HAZARDS = {
    Hazard.CAVES: _("Other colours must roll {least} or more to enter.", least=LUCKY_ROLL),
    Hazard.THORNS: _("Other colours lose 1 credit on entering."),
    Hazard.HEAT: _("Other colours attack 1 weaker here."),
}
BONUSES = {
    Bonus.HOME: _("+1 in a realm of its colour"),
    Bonus.BATTLEFIELD: _("+1 on the battlefield"),
    Bonus.UNITY: _("+1 while all have one colour"),
}
TERMS = {
    Term.CREDITS: _("credits"),
    Term.BONUS: _("bonus"),
    Term.FURY: _("fury"),
    Term.STRONGER: pgettext("term of a sum", "colour"),
    Term.WEAKER: pgettext("term of a sum", "colour"),
    Term.HEAT: _("heat"),
}
EFFECTS = {
    Do.HARM: _("Enemies lose credits"),
    Do.SNARE: _("Enemies can do nothing in their next turn"),
    Do.REPEL: _("Enemies are pushed back a field"),
    Do.UNMASK: _("Face-down enemies turn up"),
    Do.MEND: _("Your creatures regain lost credits"),
    Do.FURY: _("Your creatures attack harder in this turn"),
    Do.WARD: _("Your creatures are safe from attack for a turn"),
    Do.GUIDE: _("Your creatures ignore a realm’s hazard in this turn"),
    Do.DRAW: _("Draw cards"),
    Do.FETCH: _("Take credit cards from your deck"),
    Do.RECOVER: _("Recover lost credits"),
    Do.LEARN: _("Gain experience"),
    Do.FORTIFY: _("Rebuild your walls"),
    Do.BREACH: _("The enemy’s walls lose credits"),
}
REACHES = {
    Reach.ONE: _("one creature"),
    Reach.FIELD: _("all in one field"),
    Reach.ALL: _("all, wherever they are"),
}


def field_name(board: Board, field: int) -> Text:
    if field == BATTLEFIELD:
        return _("the battlefield")
    side = board.sides[field > BATTLEFIELD]
    if field == side.home:
        return _("the realm of {who}", who=side.name)
    return _("the castle of {who}", who=side.name)

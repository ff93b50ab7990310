"""What each viewer may see: no hand but their own, and nothing of a rival's face-down creatures."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from duel.rules import constants
from duel.rules.actions.attacks import OUT_OF_REACH, name_of, targets_of, why_not_attack
from duel.rules.cards import Kind
from duel.rules.constants import EXPERIENCE_A_SACRIFICED_CREDIT
from duel.rules.creatures.previews import victims_of_turning_up
from duel.rules.creatures.strength import Bonus, bonus_of
from duel.rules.decks import colours_of
from duel.rules.events import Term
from duel.rules.names import BONUSES, TERMS
from duel.rules.opening import ChooseDecks, decks_of
from duel.rules.piles import cards_in_hand
from duel.rules.state import Board, Creature, Result, Side
from duel.views.champions import champions
from duel.views.endings import why_it_ended
from duel.views.faces import CardFace, RealmFace, card_face, realm_faces
from duel.views.forecasts import Forecast, forecast, victims_of_playing
from waystation.engine import referee
from waystation.engine.codec import tag_of
from waystation.engine.lobby import SitterView
from waystation.engine.refusals import Reason
from waystation.engine.text import Text, _
from waystation.engine.world import MASTER, SCREEN, kept, remembered


class CreatureView(Struct, omit_defaults=True):
    id: int
    end: int
    field: int
    # These are None while it is face down, except to its owner.
    card: str | None
    credits: int | None
    bonus: Bonus | None
    face_down: bool
    # In the present or last turn of its side.
    can_move: bool
    can_attack: bool
    sheltered: bool = False
    snared: bool = False
    guided: bool = False
    fury: int = 0
    heals: int = 0


class SideView(Struct):
    seat: int
    name: str
    bot: bool
    realm: str | None
    experience: int
    walls: int
    king: int
    walls_struck: int
    turns: int
    deck: int
    lost: int
    # These are None to others while any of its creatures is face down.
    hand: int | None
    reserve: int | None


class HandView(Struct):
    end: int
    # The field into which its creatures are played.
    home: int
    cards: list[str]
    opening: list[str]
    immolations_left: int


class Limits(Struct):
    """What is left in this turn."""

    creature: bool
    spell: bool
    sacrifice: bool
    credits: int


class FieldView(Struct):
    kind: Literal["castle", "realm", "battlefield"]
    end: int | None = None


class Legend(Struct):
    """What a screen needs to know of the rules. It is the same at every table."""

    bonuses: dict[Bonus, Text]
    terms: dict[Term, Text]
    fields: list[FieldView]
    # These are by the kind of piece: why it cannot be attacked from afar, and what it is.
    out_of_reach: dict[str, Reason]
    pieces: dict[str, Reason]
    credits_a_turn: int = constants.CREDITS_A_TURN
    healings: int = constants.MOST_HEALINGS
    immolations: int = constants.MOST_IMMOLATIONS
    gain: int = EXPERIENCE_A_SACRIFICED_CREDIT
    costly: int = constants.COSTLY_CREATURE


ROW = [FieldView("castle", 0), FieldView("realm", 0), FieldView("battlefield")]
ROW += [FieldView("realm", 1), FieldView("castle", 1)]
PIECES = {
    "creature": Reason(_("It is face down, until it moves, attacks or is attacked."), "DUEL-8"),
    "walls": Reason(_("The walls. Nobody gets into the castle while they stand.")),
    "king": Reason(_("The King. Whoever’s King has no credits left loses.")),
}
LEGEND = Legend(BONUSES, TERMS, ROW, OUT_OF_REACH, PIECES)


class BoardView(Struct):
    playing: bool
    result: Result | None
    why_it_ended: Text | None
    sitters: list[SitterView]
    with_a_bot: bool
    # The tag of the question that is being asked.
    stage: str | None
    waiting_for: list[int]
    active: int | None
    last_turn: int
    full_walls: int
    # In experience, or 0 if none can be bought.
    credit_price: int
    sides: list[SideView]
    creatures: dict[str, CreatureView]
    limits: Limits
    me: HandView | None
    # For the master.
    hands: list[HandView]
    # For whoever is to move: by attacker, then by target.
    forecasts: dict[str, dict[str, Forecast]]
    # For the same: the creatures that would die if this card were played.
    fatal_to: dict[str, list[int]]
    # And those that would die if this face-down creature turned up.
    fatal_to_show: dict[str, list[int]]
    # Those that this viewer can see.
    cards: dict[str, CardFace]
    realms: dict[str, RealmFace]
    legend: Legend
    # For whoever is choosing a deck: the colours in each.
    deck_colours: dict[str, list[str]]
    # For the table screen to show between duels.
    champions: list[CardFace] = []


def _creature(board: Board, creature: Creature, is_own: bool) -> CreatureView:
    is_known = is_own or not creature.face_down
    return CreatureView(
        creature.id,
        creature.end,
        creature.field,
        board.card(creature).key if is_known else None,
        creature.credits if is_known else None,
        bonus_of(board, creature),
        creature.face_down,
        not (creature.snared or creature.moved or creature.just_played),
        not (creature.snared or creature.attacked),
        creature.sheltered,
        creature.snared,
        creature.guided,
        creature.fury,
        creature.heals,
    )


def _side(board: Board, side: Side, is_own: bool) -> SideView:
    is_choosing = any(isinstance(step, ChooseDecks) for step in board.top_steps)
    shows_counts = is_own or not board.has_secrets(side)
    return SideView(
        side.seat,
        side.name,
        board.is_bot(side.seat),
        side.realm if side.realm and (is_own or not is_choosing) else None,
        side.experience,
        side.walls,
        side.king,
        side.walls_struck,
        side.turns,
        len(side.deck),
        side.lost,
        len(side.hand) if shows_counts else None,
        side.reserve if shows_counts else None,
    )


def _inputs_of_hand(board: Board, end: int) -> object:
    side = board.sides[end]
    return side.hand, side.opening, side.immolations


@kept(_inputs_of_hand)
def _hand(board: Board, end: int) -> HandView:
    cards, side = board.setup.cards, board.sides[end]
    held = sorted((cards[n] for n in side.hand), key=lambda card: (card.kind, card.cost, card.key))
    opening = [cards[number].key for number in side.opening]
    immolations = constants.MOST_IMMOLATIONS - side.immolations
    return HandView(side.end, side.home, [card.key for card in held], opening, immolations)


def _forecasts(board: Board, side: Side) -> dict[str, dict[str, Forecast]]:
    return {
        str(attacker.id): {str(name_of(t)): forecast(board, attacker, t) for t in targets}
        for attacker in board.troops(side)
        if not why_not_attack(attacker)
        and (targets := [t for t, why_not in targets_of(board, attacker) if not why_not])
    }


def _fatal_to(board: Board, side: Side) -> dict[str, list[int]]:
    return {
        card.key: [victim.id for victim in victims]
        for number, card in cards_in_hand(board, side, Kind.CREATURE)
        if (victims := victims_of_playing(board, side, number))
    }


def _fatal_to_show(board: Board, side: Side) -> dict[str, list[int]]:
    return {
        str(creature.id): [victim.id for victim in victims]
        for creature in board.troops(side)
        if creature.face_down and (victims := victims_of_turning_up(board, creature))
    }


def _deck_colours(board: Board, side: Side | None) -> dict[str, list[str]]:
    decks = decks_of(board, side.seat) if board.playing and side and not side.realm else {}
    return {key: colours_of(deck, board.setup) for key, deck in decks.items()}


def _cards_in_sight(
    board: Board, creatures: dict[str, CreatureView], hands: list[HandView]
) -> dict[str, CardFace]:
    keys = {one.card for one in creatures.values() if one.card}.union(*(h.cards for h in hands))
    return {key: _face(board, key) for key in sorted(keys)}


def _face(board: Board, key: str) -> CardFace:
    """By key, since hashing the whole card for `card_face` is slow."""
    faces: dict[str, CardFace] = board.setup.__dict__.setdefault("faces", {})
    return faces.get(key) or faces.setdefault(key, card_face(board.setup.cards_by_key[key]))


@remembered
def _public(board: Board) -> BoardView:
    setup, used = board.setup, board.used
    creatures = {str(one.id): _creature(board, one, False) for one in board.creatures}
    credits_left = constants.CREDITS_A_TURN - used.credits
    return BoardView(
        playing=board.playing,
        result=board.result,
        why_it_ended=why_it_ended(board, SCREEN),
        sitters=board.sitter_views(),
        with_a_bot=board.began_with_a_bot,
        stage=next(map(tag_of, board.top_steps), None),
        waiting_for=referee.asked(board),
        active=board.active,
        last_turn=setup.settings.last_turn,
        full_walls=setup.settings.walls,
        credit_price=setup.settings.credit_price,
        sides=[_side(board, side, False) for side in board.sides],
        creatures=creatures,
        limits=Limits(not used.creature, not used.spell, not used.sacrifice, credits_left),
        me=None,
        hands=[],
        forecasts={},
        fatal_to={},
        fatal_to_show={},
        cards=_cards_in_sight(board, creatures, []),
        realms=realm_faces(*setup.realms),
        legend=LEGEND,
        deck_colours={},
    )


def _with_secrets_of(board: Board, own: list[Side], shown: BoardView) -> list[HandView]:
    """Add them to a copy of the public view. Returns the hands."""
    ends, hands = [side.end for side in own], [_hand(board, side.end) for side in own]
    shown.sides = [
        _side(board, side, True) if side.end in ends else public
        for side, public in zip(board.sides, shown.sides, strict=True)
    ]
    if hidden := [one for one in board.creatures if one.face_down and one.end in ends]:
        known = {str(one.id): _creature(board, one, True) for one in hidden}
        shown.creatures = shown.creatures | known
    shown.cards = _cards_in_sight(board, shown.creatures, hands)
    return hands


def view(world: Board, viewer: int) -> BoardView:
    public, me = _public(world), world.find(viewer)
    if world.playing and not me and viewer != MASTER:
        return public
    shown = replace(public, why_it_ended=why_it_ended(world, viewer))
    if viewer == SCREEN:
        shown.champions = champions(world.setup)
    elif viewer == MASTER:
        shown.hands = _with_secrets_of(world, world.sides, shown)
    elif me:
        (shown.me,) = _with_secrets_of(world, [me], shown)
        shown.deck_colours = _deck_colours(world, me)
        if me.end == world.active:
            shown.forecasts, shown.fatal_to = _forecasts(world, me), _fatal_to(world, me)
            shown.fatal_to_show = _fatal_to_show(world, me)
    return shown

"""A table at each kind of question, waiting for Ann and perhaps for Bo."""

from tests.duel.rules.table import ANN, BO, choosing, dealt, opened, started

HANDS = "g1 credit", "b2 credit credit"


def toss():
    return opened(real_dice=True).do(ANN, "start", who="die").do(BO, "start", who="die")


MOMENTS = {
    "choose_decks": lambda: choosing().will_deal(*HANDS),
    "opening": lambda: dealt(*HANDS),
    "agree": opened,
    "toss": toss,
    "turn": started,
}
SEALED = ["choose_decks", "opening", "agree"]

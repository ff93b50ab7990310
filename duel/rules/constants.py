"""The numbers that both the rules and their texts use."""

DECK_SIZE = 60
FEWEST_CREDITS = 25
MOST_HEROES = 5
FIRST_HAND = 8
# The most credit cards that a first hand with a creature holds.
CARDS_TO_PAY_WITH = FIRST_HAND - 1
MOST_SHUFFLES = 3
MOST_IN_AN_OPENING = 5
# On this or less, the first side starts.
LOW_ROLL = 3

LATE_DRAW = 1
KINGS_CREDITS = 3
CREDITS_A_TURN = 8
MOST_CREDITS_ON_A_CREATURE = 8
MOST_IN_A_REALM = 3
MOST_HEALINGS = 2
MOST_IMMOLATIONS = 3
# Experience can buy credits for a creature that costs this or more.
COSTLY_CREATURE = 5
# On this or more, a creature finds the way through caves.
LUCKY_ROLL = 4

FIRST_EXPERIENCE = 20
EXPERIENCE_A_SACRIFICED_CREDIT = 3
EXPERIENCE_A_CREDIT, EXPERIENCE_A_MARKED_CREDIT = 10, 20

"""The numbers that both the rules and their texts use."""

FEWEST_PLAYERS, MOST_PLAYERS = 2, 6
LEADERS = range(1, 13)
# The leader whose holder moves the creatures (EXP-17, EXP-50).
CONTROLLER = 12
# The first hand has this many leaders more than there are players (EXP-3).
SPARE_IN_HAND = 2
FACE_DOWN = 2
# Of a party in one turn, without a power and with one (EXP-11).
STEPS, MOST_STEPS = 2, 3
# The cubes of kinds that it lacks, which a controller takes for each creature called (EXP-50).
TITHE_CUBES = 2

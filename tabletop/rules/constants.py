"""The numbers that both the rules and their texts use. Lengths are in inches."""

MOST_MODELS = 40
CRAWL = 1
CONTROL_ZONE = 1
BACKING_AWAY = 1
FLYER_DISTANCE = 5
HOLDING_RANGE = 3
# A base can seldom touch a wall and another base at once, so this much is "next to" (TAB-37).
NEXT_TO = 0.25
# A model with less of its Move left than this keeps nobody waiting (TAB-43).
LAST_STEP = 0.25
HALF_ARC = 45
MODELS_TO_BREAK_THROUGH = 3
# An enemy that is further away than this does not notice an assassin (TAB-33).
NOTICE_RANGE = 3
FALL_STRENGTH = 3
IMPACT_STRENGTH = 8

# What a roll must reach.
CROSSING_NEEDS = 2
IN_THE_WAY_NEEDS = 4
FATE_NEEDS = 4
FALL_CATCH_NEEDS = 5
CATCH_NEEDS = 6
STAB_NEEDS = 6
COURAGE_NEEDS = 10
# On this or less, Evil wins a tied fight.
EVIL_WINS_TIE = 3

"""The numbers that both the rules and their texts use."""

MOST_MEMBERS = 3  # DUN-3
RANGER_BONUS = 1  # DUN-8
TILE_CM = 4  # DUN-10
TREASURE_LIMITS = {1: 8, 2: 9, 3: 10}  # DUN-30, by the size of the party
PORTAL_THROWS_ON = 6  # DUN-57
POISON_PENALTY = 1  # DUN-73
WARRIOR_REGAINS = 2  # DUN-93
ROGUE_SLIPS_PAST_ON = 3  # DUN-93

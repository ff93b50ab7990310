"""The order of turns, and what a party may do in one."""

"""The dungeon's rules, in pure Python. Numbers such as DUN-12 are in docs/rules/dungeon.md."""

"""The dungeon's rules, in pure Python. Numbers such as DUN-12 are those of docs/rules/dungeon.md."""

"""What the database holds, read without any of the server's code."""

import json
import sqlite3
from collections import namedtuple
from contextlib import closing
from dataclasses import dataclass

import psycopg

from duel.game import DUEL
from dungeon.game import DUNGEON
from explorer.game import EXPLORER
from tabletop.game import TABLETOP
from waystation.engine.codec import codec_of
from waystation.engine.offers import Command

GAMES = {game.name: game for game in (DUNGEON, DUEL, EXPLORER, TABLETOP)}

Logged = namedtuple("Logged", "version seat id command")
Settled = namedtuple("Settled", "taking coins certificate")


@dataclass
class Saved:
    game: object
    version: int
    world: object
    # The arguments of `KeyedDice`.
    dice: tuple


class Records:
    def __init__(self, server):
        self._url, self._file = server.env.get("DATABASE_URL"), server.data / "waystation.sqlite3"
        self._postgres = psycopg.connect(self._url, autocommit=True) if self._url else None
        self._setups = {}

    def close(self):
        if self._postgres:
            self._postgres.close()

    def rows(self, query, *values):
        if self._postgres:
            return self._postgres.execute(query.replace("?", "%s"), values).fetchall()
        # Read-only and brief, so that it is the server that recovers the file after a kill.
        with closing(sqlite3.connect(f"{self._file.as_uri()}?mode=ro", 20, uri=True)) as database:
            return database.execute(query, values).fetchall()

    def table(self, code):
        ((pk, name, version, snapshot, *dice),) = self.rows(
            """SELECT id, game, version, snapshot, dice_key, shuffle_key, rolled, shuffled
            FROM tables_table WHERE code = ?""",
            code,
        )
        game, codec = GAMES[name], codec_of(GAMES[name])
        if code not in self._setups:
            ((setup,),) = self.rows("SELECT data FROM tables_frozensetup WHERE table_id = ?", pk)
            self._setups[code] = codec.load_setup(setup, game.format)
        world = codec.load(snapshot, self._setups[code], game.format)
        return Saved(game, version, world, tuple(dice))

    def moves(self, code, after=0):
        query = """SELECT m.version, seat, command_id, verb, args FROM tables_move m
            JOIN tables_table t ON table_id = t.id WHERE code = ? AND m.version > ? ORDER BY 1"""
        return [
            Logged(*heading, Command(verb, json.loads(args)))
            for *heading, verb, args in self.rows(query, code, after)
        ]

    def settlements(self):
        query = """SELECT taking_id, coalesce(e.coins, 0), c.code FROM treasury_settlement
            LEFT JOIN treasury_entry e ON entry_id = e.id
            LEFT JOIN treasury_certificate c ON certificate_id = c.id
            WHERE how IN ('paid', 'certified')"""
        return [Settled(*row) for row in self.rows(query)]

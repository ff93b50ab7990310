import assert from "node:assert/strict";
import { test } from "node:test";
import { cellAt, depthAt } from "../../static/dungeon/cavern/layout.js";
import { between, lanternsOf } from "../../static/dungeon/cavern/light.js";
import {
  HURRIED_TO,
  noDepartures,
  SHOWN_FOR,
  withDepartures,
} from "../../static/dungeon/show/departures.js";
import { soundOf } from "../../static/dungeon/show/sounds.js";
import { EFFECTS } from "../../static/live/sound/effects.js";

const SIDE = 16;
const KINDS = [null, null, "tunnel", "tunnel", "tunnel", "rock", "lake", "lake", "ruins"];

function largestBoard() {
  let seed = 7;
  const tiles = Array.from({ length: SIDE * SIDE }, () => {
    seed = (seed * 48271) % 2147483647;
    const terrain = KINDS[seed % KINDS.length];
    return terrain && { terrain };
  });
  const plan = { width: SIDE, height: SIDE, tiles };
  return tiles.map((_, n) => cellAt(plan, n % SIDE, Math.floor(n / SIDE)));
}

test("the floor joins two neighbours exactly where a party might step from one to the other", () => {
  const cells = largestBoard();
  for (const [n, cell] of cells.entries()) {
    for (const other of [cell.column < SIDE - 1 && cells[n + 1], cells[n + SIDE]].filter(Boolean)) {
      const kinds = [cell.kind, other.kind];
      const meets = cell.floor.some(([x, y]) => depthAt(other.floor, x, y) < -10);
      const mightStep = !kinds.includes("rock") && kinds.some((kind) => kind !== "unknown");
      assert.equal(meets, mightStep, `${kinds} at ${n}`);
    }
  }
});

test("rock stands at a corner unless all four of its tiles are open", () => {
  const cells = largestBoard();
  for (const [n, { column, row }] of cells.entries()) {
    const square = [n, n + 1, n + SIDE, n + SIDE + 1].map((one) => cells[one]);
    if (column === SIDE - 1 || row === SIDE - 1) continue;
    if (!square.some(({ kind }) => kind === "rock" || kind === "unknown")) continue;
    const hollow = square.flatMap((one) => one.hollow);
    assert.ok(depthAt(hollow, 100 * column + 100, 100 * row + 100) > 0, `at ${n}`);
  }
});

test("a lantern's light shrinks as it burns, and dies when its party has gone", () => {
  const parties = [20, 5, 0].map((lantern, id) => ({ id, tile: id, lantern }));
  const [full, low, burnt] = lanternsOf({ width: 8, lantern: 20, parties });
  assert.ok(full.reach > low.reach && low.reach > burnt.reach);
  assert.ok(between([full], [], 0.5)[0].reach < full.reach);
  assert.deepEqual(between([full, low], [low], 1), [low]);
});

const hero = (seat) => ({ seat, name: `H${seat}` });
const PARTIES = [[1, 2], [3]].map((seats, id) => ({ id, figures: seats.map(hero) }));

function screen() {
  let [memory, events] = [noDepartures(), []];
  const draw = (now, news = [], game = { parties: [], at_gate: [] }, fresh = true) => {
    events = [...events, ...news.map((one, n) => ({ ...one, fresh, n: events.length + n + 1 }))];
    memory = withDepartures(memory, { view: { game }, events }, now);
    return memory.waiting[0];
  };
  draw(0, [], { parties: PARTIES, at_gate: [] });
  return draw;
}
const gone = (code, seat) => ({ code, data: { seat } });

test("a party has one ending, which names who won the prize, and the next waits its turn", () => {
  const draw = screen();
  const at_gate = [
    { seat: 1, explored: 4, won_prize: false },
    { seat: 2, explored: 11, won_prize: true },
  ];
  const blow = { code: "struck", data: { who: "H3", lands: true } };
  const news = [gone("left", 1), gone("left", 2), blow, gone("fell", 3)];
  const { figures, winners, explored } = draw(0, news, { parties: [], at_gate });
  assert.deepEqual([figures, winners, explored], [PARTIES[0].figures, ["H2"], 11]);
  assert.equal(draw(HURRIED_TO - 1).event.code, "left");
  assert.equal(draw(HURRIED_TO).blow.data, blow.data);
  assert.equal(draw(HURRIED_TO + SHOWN_FOR - 1).event.code, "fell");
  assert.equal(draw(HURRIED_TO + SHOWN_FOR), undefined);
});

test("an ending is not shown after a rewind, or for what happened before the page looked", () => {
  const draw = screen();
  assert.ok(draw(0, [gone("fell", 3)]));
  assert.equal(draw(1, [{ code: "table.rewound", data: {} }]), undefined);
  assert.equal(screen()(0, [gone("fell", 3)], undefined, false), undefined);
});

test("dice, tiles, blows, treasure, a fall and a way out each have a sound that exists", () => {
  const heard = [
    ["travel_roll", {}, "dice"],
    ["turned_up", {}, "tile"],
    ["strike", { lands: true }, "blow"],
    ["struck", { lands: false }, "miss"],
    ["drew", { card: { kind: "gem" } }, "treasure"],
    ["drew", { card: { kind: "monster" } }, "card"],
    ["fell", {}, "fall"],
    ["left", {}, "victory"],
  ];
  for (const [code, data, name] of heard) {
    assert.equal(soundOf({ code, data }), name);
    assert.ok(name in EFFECTS);
  }
  assert.equal(soundOf({ code: "waited", data: {} }), undefined);
});

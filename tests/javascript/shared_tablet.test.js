import assert from "node:assert/strict";
import { test } from "node:test";
import { changesOfPlay, LEFT_ALONE, nextOf, timeToKeep } from "../../static/live/shared/calling.js";

const player = (seat, mark, asked = false) => ({ seat, mark, asked });
const [ADA, COMPANION, RIVAL, WATCHER] = [
  player(1, 0),
  player(2, 0),
  player(3, 2),
  player(4, null),
];
const kept = (moment) =>
  timeToKeep({ holder: ADA, players: [ADA, RIVAL], hasSecrets: true, hasMovedOn: true, ...moment });

test("a companion is called first, and then whoever has waited longest", () => {
  const [bo, cy, di] = [player(2, 0, true), player(3, 2, true), player(4, 3, true)];
  assert.equal(nextOf([ADA, bo, cy, di], [3, 4, 2, 1], 1), bo);
  assert.equal(nextOf([ADA, COMPANION, cy, di], [4, 3, 1], 1), di);
  assert.equal(nextOf([ADA, COMPANION], [1], 1), undefined);
});

test("secrets are covered from a rival on the tablet even if a phone or a bot is next", () => {
  assert.equal(kept({}), kept({ waiting: { needsCover: true } }));
  assert.ok(kept({}) > 0 && kept({}) < 5000);
  assert.equal(kept({ players: [ADA, COMPANION, WATCHER] }), false);
  assert.equal(kept({ hasSecrets: false }), false);
});

test("somebody who only looks, or is not in play, is not hurried but is not waited for for ever", () => {
  const open = { hasSecrets: false, waiting: { needsCover: false } };
  assert.ok(kept(open) < 1000);
  assert.equal(kept({ ...open, hasMovedOn: false }), LEFT_ALONE);
  assert.equal(kept({ ...open, holder: WATCHER }), LEFT_ALONE);
});

test("only a seat that was there before has begun or ended a game", () => {
  const now = [player(1, null), COMPANION, player(4, 1), player(5, 3), player(6, null)];
  assert.deepEqual(changesOfPlay([ADA, COMPANION, RIVAL, WATCHER], now), {
    begun: [4],
    ended: [1],
  });
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { matching, meant } from "../../static/dungeon/real-board/finding.js";

const OPTIONS = [
  ["spore", "Spore tea", "169"],
  ["ore", "Ore", "174"],
  ["iron", "Iron ore", "112"],
  ["worm", "Пурпурный червь (ёж)", "113"],
].map(([value, label, hint]) => ({ value, label, hint }));
const found = (text) => matching(OPTIONS, text).map(({ value }) => value);

test("digits find the numbers that begin with them", () => {
  assert.deepEqual(found("11"), ["iron", "worm"]);
  assert.deepEqual(found("12"), []);
});

test("a name is found by any part, in any case, and its beginning counts most", () => {
  assert.deepEqual(found("ORE"), ["ore", "iron", "spore"]);
  assert.deepEqual(found("еж пурп"), ["worm"]);
});

test("Enter takes a name only if it is exact, or fits one card alone", () => {
  const texts = ["ore", "tea", "or", "dragon", " "];
  const keys = ["ore", "spore", undefined, undefined, undefined];
  assert.deepEqual(
    texts.map((text) => meant(OPTIONS, text)),
    keys,
  );
});

test("Enter sends a number or a code as it came, and never completes it", () => {
  for (const text of ["16", "112-14821", "112ß14821", '!!"?!$("!'])
    assert.equal(meant(OPTIONS, text), text);
});

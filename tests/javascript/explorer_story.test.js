import assert from "node:assert/strict";
import { test } from "node:test";
import { installBrowser } from "./browser.js";

installBrowser();
globalThis.gettext = (words) => words;
const { useLosses } = await import("../../static/explorer/controls/losses.js");
const { episodeOf } = await import("../../static/explorer/story.js");
const { html, render } = await import("../../static/live/ui.js");

const [OWN, OTHER] = [1, 2];
const event = (code, seat) => ({ code, data: { seat }, fresh: true });
const codesOf = (events) => events.map(({ code }) => code);
const staged = (words) => codesOf(episodeOf(words.split(" ").map((code) => event(code))));

test("the screen keeps what ended a turn until the next leader lays a tile or moves", () => {
  assert.deepEqual(staged("called moved fame last_round called drew"), ["fame", "last_round"]);
  assert.deepEqual(staged("called moved fame called drew laid"), []);
  assert.deepEqual(staged("called moved robbed called moved appeased moved"), ["appeased"]);
  assert.deepEqual(staged("called prowled attacked round called"), []);
});

function phone() {
  const root = document.createElementNS();
  const table = { view: { seat: OWN }, events: [], pending: null };
  let shown;
  const Probe = () => {
    shown = codesOf(useLosses(table));
  };
  const draw = () => {
    render(html`<${Probe} />`, root);
    return shown;
  };
  return {
    hear(...told) {
      for (const one of told) table.events.push({ ...one, n: table.events.length + 1 });
      return draw();
    },
    setPending(pending) {
      table.pending = pending;
      return draw();
    },
  };
}

test("a phone shows an attack on its player through the next draft, until they move", () => {
  const own = phone();
  assert.deepEqual(own.hear(event("attacked", OTHER)), []);
  own.hear(event("attacked", OWN), event("fled", OWN));
  assert.deepEqual(own.hear(event("rested"), event("round"), event("chose")), ["attacked"]);
  assert.deepEqual(own.setPending({}), []);
  assert.deepEqual(own.setPending(null), []);
});

test("a thief is shown what their own move stole, unless it is rewound", () => {
  const own = phone();
  own.setPending({});
  own.hear(event("robbed"), event("stole"), event("called", OTHER));
  assert.deepEqual(own.setPending(null), ["stole"]);
  assert.deepEqual(own.hear(event("table.rewound")), []);
});

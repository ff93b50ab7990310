import assert from "node:assert/strict";
import { test } from "node:test";
import { installBrowser } from "./browser.js";

installBrowser();
const { differing } = await import("../../static/dungeon/cavern/light.js");
const { tilesToPaint } = await import("../../static/dungeon/cavern/rock.js");
const { memo, useSteady } = await import("../../static/live/memo.js");
const { painterOf } = await import("../../static/live/painter/aside.js");
const { html, render } = await import("../../static/live/ui.js");

const PAINTER = new URL("data:text/javascript,export const paint = (what) => what + ' here'");

test("a memoised part is drawn again only when a prop changes, comes or goes", () => {
  const [root, drawn] = [document.createElementNS(), []];
  const Part = memo((props) => void drawn.push(props));
  const [one, copy] = [{ hits: 1 }, { hits: 1 }];
  const changes = [{ piece: one }, { piece: copy }, { piece: copy, lit: true }, { piece: copy }];
  for (const props of changes.flatMap((each) => [each, each])) {
    render(html`<${Part} ...${props} />`, root);
  }
  assert.deepEqual(drawn, changes);
});

test("a steady handler stays one function, and calls the latest", () => {
  const [root, handlers] = [document.createElementNS(), new Set()];
  const Probe = ({ prompt }) => void handlers.add(useSteady((tile) => [prompt, tile]));
  for (const prompt of [1, 2]) render(html`<${Probe} prompt=${prompt} />`, root);
  assert.deepEqual(
    [...handlers].map((handler) => handler(25)),
    [[2, 25]],
  );
});

test("the page paints what a worker cannot, and tries a worker again next time", async () => {
  assert.equal(await painterOf(PAINTER)("paint", "rock"), "rock here");
  const workers = [];
  globalThis.OffscreenCanvas = class {};
  globalThis.Worker = class {
    constructor() {
      workers.push(this);
    }
    postMessage({ id }) {
      this.answer = (result) => this.onmessage({ data: { id, result } });
    }
  };
  const paintAside = painterOf(PAINTER);
  const paintedAfter = (happen) => {
    const picture = paintAside("paint", "rock");
    happen(workers.at(-1));
    return picture;
  };
  assert.equal(await paintedAfter((worker) => worker.onerror()), "rock here");
  assert.equal(await paintedAfter((worker) => worker.answer("rock aside")), "rock aside");
  assert.equal(await paintedAfter((worker) => worker.answer(undefined)), "rock here");
  assert.equal(workers.length, 2);
});

test("only changed tiles are painted again, unless the theme or the scale has changed", () => {
  const wanted = (tiles, light = "night", scale = 1) => ({
    plan: { width: 3, height: 1, tiles },
    light,
    scale,
  });
  const tiles = [{ terrain: "entrance" }, null, null];
  const shown = wanted(tiles);
  assert.deepEqual(
    tilesToPaint(shown, wanted([{ terrain: "entrance", loads: [] }, null, null])),
    [],
  );
  assert.deepEqual(tilesToPaint(shown, wanted([tiles[0], null, { terrain: "lake" }])), [2]);
  for (const other of [undefined, wanted(tiles, "sun"), wanted(tiles, "night", 2)]) {
    assert.deepEqual(tilesToPaint(other, shown), [0, 1, 2]);
  }
});

test("the light is painted again where a lantern was and where it is, and nowhere else", () => {
  const [still, from, to] = [1, 2, 2].map((id, n) => ({ id, x: 100 * n, y: 0, reach: 175 }));
  assert.deepEqual(differing([still, from], [{ ...still }, to]), [from, to]);
});

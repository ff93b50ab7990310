import assert from "node:assert/strict";
import { test } from "node:test";
import { installBrowser } from "./browser.js";

installBrowser();
const { useCamera } = await import("../../static/live/camera.js");
const { html, render } = await import("../../static/live/ui.js");

const square = (least, most) => [
  [least, most],
  [least, most],
];
const MAP = square(0, 1000);
const CORNER = { box: square(0, 200), narrowest: 100 };
const [LEFT, TOP] = [10, 20];
const svg = { getBoundingClientRect: () => ({ left: LEFT, top: TOP }) };
const at = (x, y) => ({ clientX: LEFT + x, clientY: TOP + y, currentTarget: svg });
const drawn = () => new Promise((resolve) => setTimeout(resolve, 1));

// The real hook under the real Preact, in a window of 400 by 400.
async function mount(wanted) {
  const root = document.createElementNS();
  const rig = {
    async show(shot, moment) {
      render(html`<${Probe} shot=${shot} moment=${moment} />`, root);
      await drawn();
    },
    async resize(width, height) {
      rig.observer([{ contentRect: { width, height } }]);
      await drawn();
    },
    async touch(name, pointerId, x, y) {
      rig.camera.handlers[`onpointer${name}`]({ ...at(x, y), pointerId, isPrimary: !pointerId });
      await drawn();
    },
    async drag(from, to) {
      await rig.touch("down", 0, ...from);
      await rig.touch("move", 0, ...to);
      await rig.touch("up", 0, ...to);
    },
    async wheel(deltaY) {
      rig.camera.handlers.onwheel({ ...at(200, 200), deltaY, preventDefault() {} });
      await drawn();
    },
    shot: () => [rig.camera.scale, ...rig.camera.pointOf(at(200, 200))],
  };
  function Probe({ shot, moment }) {
    rig.camera = useCamera(shot, MAP, moment);
    rig.camera.element.current = svg;
    return null;
  }
  globalThis.ResizeObserver = class {
    constructor(observer) {
      rig.observer = observer;
    }
    observe() {}
  };
  await rig.show(wanted, "first");
  await rig.resize(400, 400);
  return rig;
}

test("the wanted box fills the window", async () => {
  const { camera, shot } = await mount({ box: square(100, 300), narrowest: 100 });
  assert.deepEqual(shot(), [2, 200, 200]);
  assert.equal(camera.transform, "translate(-200px, -200px) scale(2)");
  assert.deepEqual(camera.pointOf(at(0, 400)), [100, 300]);
  assert.deepEqual([camera.sees([110, 290]), camera.sees([110, 310])], [true, false]);
});

test("a window with no height draws nothing", async () => {
  const rig = await mount(CORNER);
  await rig.resize(400, 0);
  assert.equal(rig.camera.transform, undefined);
});

test("a small box is shown with room around it", async () => {
  const { shot } = await mount({ box: square(495, 505), narrowest: 400 });
  assert.deepEqual(shot(), [1, 500, 500]);
});

test("a box too large to read is shown around its heart, and not past its edge", async () => {
  const { shot } = await mount({ box: MAP, heart: [600, 990], leastScale: 1, narrowest: 100 });
  assert.deepEqual(shot(), [1, 600, 800]);
});

test("a drag moves the map with the finger, as far as its edge, and is no tap", async () => {
  const rig = await mount(CORNER);
  await rig.drag([300, 300], [100, 200]);
  assert.deepEqual([rig.shot(), rig.camera.wasATap()], [[2, 200, 150], false]);
  await rig.drag([0, 0], [900, 0]);
  assert.deepEqual(rig.shot(), [2, 0, 150]);
});

test("a finger that only wobbles is a tap, and moves nothing", async () => {
  const rig = await mount(CORNER);
  await rig.drag([300, 300], [305, 305]);
  assert.deepEqual([rig.shot(), rig.camera.wasATap()], [[2, 100, 100], true]);
});

test("a pinch keeps the same places under both fingers", async () => {
  const rig = await mount({ box: square(300, 700), narrowest: 100 });
  await rig.touch("down", 0, 100, 100);
  await rig.touch("down", 1, 200, 100);
  await rig.touch("move", 1, 300, 100);
  assert.deepEqual(rig.camera.pointOf(at(100, 100)), [400, 400]);
  assert.deepEqual(rig.camera.pointOf(at(300, 100)), [500, 400]);
});

test("zooming stops at the whole map, and at the greatest scale", async () => {
  const rig = await mount(CORNER);
  await rig.wheel(5000);
  assert.equal(rig.camera.scale, 0.4);
  await rig.wheel(-5000);
  assert.equal(rig.camera.scale, 2.6);
});

test("a dragged map stays until the moment changes, the phone turns, or it is let go", async () => {
  const rig = await mount(CORNER);
  for (const release of [
    () => rig.show(CORNER, "second"),
    () => rig.camera.letGo(),
    () => rig.resize(800, 400),
  ]) {
    await rig.drag([300, 300], [100, 100]);
    assert.equal(rig.camera.dragged, true);
    await release();
    await drawn();
    assert.deepEqual([rig.camera.dragged, rig.camera.sees([1, 1])], [undefined, true]);
  }
});

test("a new box in the same moment does not take the map from the player", async () => {
  const rig = await mount(CORNER);
  await rig.drag([300, 300], [100, 100]);
  await rig.show({ ...CORNER, box: square(800, 1000) }, "first");
  assert.deepEqual(rig.shot(), [2, 200, 200]);
});

test("the whole map is offered only while part of it is hidden", async () => {
  const rig = await mount(CORNER);
  rig.camera.showAll();
  await drawn();
  assert.deepEqual([rig.shot(), rig.camera.showAll], [[0.4, 500, 500], false]);
});

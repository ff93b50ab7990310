// test_units.py makes the cases with the server's differ, and names their file.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Connection } from "../../static/live/connection.js";
import { installBrowser, installClock, sockets } from "./browser.js";

installBrowser();

const cases = JSON.parse(readFileSync(process.env.PATCH_CASES, "utf8"));

for (const [name, { first, steps }] of Object.entries(cases)) {
  test(`patches give the server's views, and leave earlier views alone: ${name}`, (t) => {
    installClock(t);
    const connection = new Connection("ws://station.test/", () => {});
    sockets[0].receive({ type: "view", seq: 0, view: first, events: [], now: 0 });
    let last = first;
    for (const [place, { changes, view }] of steps.entries()) {
      const before = connection.state.view;
      sockets[0].receive({ type: "patch", seq: place + 1, changes, events: [] });
      assert.deepEqual(connection.state.view, view);
      assert.deepEqual(before, last);
      last = view;
    }
  });
}

// As much of a browser as the connection and the camera need. Time moves only when a test says so.
import { webcrypto } from "node:crypto";

const listeners = new Map();
const listen = (name, listener) => listeners.set(name, listener);
const element = () => ({ style: {}, dataset: {}, childNodes: [], appendChild: (child) => child });
let timers = new Set();

export const clock = { running: 0, wall: 0 };
export const sockets = [];
export const fire = (name, event = {}) => listeners.get(name)(event);

class Socket {
  static OPEN = 1;
  readyState = 0;
  sent = [];

  constructor() {
    sockets.push(this);
  }

  send(text) {
    this.sent.push(JSON.parse(text));
  }

  close() {
    this.readyState = 3;
    this.onclose?.();
  }

  receive(message) {
    this.readyState = Socket.OPEN;
    this.onmessage?.({ data: JSON.stringify(message) });
  }
}

export function installBrowser() {
  globalThis.window = globalThis;
  globalThis.crypto ??= webcrypto;
  globalThis.WebSocket = Socket;
  globalThis.addEventListener = listen;
  globalThis.document = {
    body: element(),
    addEventListener: listen,
    createElementNS: element,
    getElementById: element,
  };
}

export function installClock(test) {
  timers = new Set();
  sockets.length = 0;
  document.hidden = false;
  const schedule = (repeats) => (action, wait) =>
    timers.add({ action, due: clock.running + wait, every: repeats && wait });
  test.mock.method(globalThis, "setTimeout", schedule(false));
  test.mock.method(globalThis, "setInterval", schedule(true));
  test.mock.method(performance, "now", () => clock.running);
  test.mock.method(Date, "now", () => clock.wall);
}

export function wait(milliseconds) {
  for (let passed = 0; passed < milliseconds; passed += 50) {
    clock.running += 50;
    clock.wall += 50;
    for (const timer of [...timers].filter(({ due }) => due <= clock.running)) {
      if (timer.every) timer.due += timer.every;
      else timers.delete(timer);
      timer.action();
    }
  }
}

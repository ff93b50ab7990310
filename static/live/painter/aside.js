// Paints in a worker, since a large picture would hold up a phone's page for a second or more.
// Where a worker has no canvas, as before iOS 16.4, or cannot be fetched, the page paints.

/** @typedef {{resolve: (result: unknown) => void, paintHere: () => Promise<unknown>}} Job */

/**
 * For the page. The script is fetched when it is first needed.
 * @param {URL} script it calls `offerToThePage`, and exports the same functions
 * @returns {(name: string, ...args: unknown[]) => Promise<unknown>} calls one of them
 */
export function painterOf({ href }) {
  /** @type {Map<number, Job>} */
  const jobs = new Map();
  /** @type {Worker | undefined} */
  let worker;
  let counted = 0;

  function startWorker() {
    const started = new Worker(href, { type: "module" });
    started.onmessage = ({ data: { id, result } }) => {
      const job = jobs.get(id);
      jobs.delete(id);
      job?.resolve(result ?? job.paintHere());
    };
    started.onerror = () => {
      // The next picture tries again, in case it was a gap in the Wi-Fi.
      worker = undefined;
      for (const job of jobs.values()) job.resolve(job.paintHere());
      jobs.clear();
    };
    return started;
  }

  return (name, ...args) => {
    const paintHere = async () => (await import(href))[name](...args);
    if (!worker && "OffscreenCanvas" in globalThis) worker = startWorker();
    if (!worker) return paintHere();
    const id = ++counted;
    worker.postMessage({ id, name, args });
    return new Promise((resolve) => jobs.set(id, { resolve, paintHere }));
  };
}

/**
 * For the script. With no result the page tries for itself, and meets any error there.
 * @param {Record<string, (...args: never[]) => unknown>} painters
 */
export function offerToThePage(painters) {
  if (globalThis.document) return;
  addEventListener("message", async ({ data: { id, name, args } }) => {
    try {
      const result = await Reflect.apply(painters[name], null, args);
      const parts = result instanceof Object ? [result, ...Object.values(result)] : [];
      postMessage({ id, result }, { transfer: parts.filter((one) => one instanceof ImageBitmap) });
    } catch {
      postMessage({ id });
    }
  });
}

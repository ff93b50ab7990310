// The painted miniatures. They are fetched, in one file, when the first of them is drawn.
import { useEffect, useState } from "../../live/ui.js";

const RETRY_AFTER = 2000;

/** @type {Promise<void> | undefined} */
let fetching;
let isFetched = false;

/** @returns {Promise<void>} */
async function fetchThem() {
  try {
    const response = await fetch(new URL("miniatures.svg", import.meta.url));
    const file = new DOMParser().parseFromString(await response.text(), "image/svg+xml");
    if (response.ok) {
      file.documentElement.style.display = "none";
      document.body.append(file.documentElement);
    }
    isFetched = true;
  } catch {
    await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER));
    return fetchThem();
  }
}

/**
 * @param {string} icon a profile's picture
 * @returns {string | null | undefined} the address of its miniature, null if it has none, and
 *   undefined until that is known
 */
export function useMiniature(icon) {
  const [, redraw] = useState(null);
  const wasFetched = isFetched;
  useEffect(() => {
    fetching ??= fetchThem();
    if (!wasFetched) fetching.then(() => redraw({}));
  }, []);
  if (!isFetched) return undefined;
  return document.getElementById(`miniature-${icon}`) && `#miniature-${icon}`;
}

// The painted field. Its painter is fetched when a field is first shown, and until then it is plain.
import { painterOf } from "../../live/painter/aside.js";
import { useEffect, useMemo, useState } from "../../live/ui.js";

// In inches: the table's wooden edge.
export const RIM = 0.45;
const MOST_PIXELS = 1500;
// A phone is zoomed in, and the table screen is not.
const CLOSER_ON_A_PHONE = 1.6;

const paintAside = painterOf(new URL("picture.js", import.meta.url));

let latest = { key: "", url: "" };
// Asking for it while drawing would lay the page out.
let shorterSide = Math.min(innerWidth, innerHeight);
addEventListener("resize", () => {
  shorterSide = Math.min(innerWidth, innerHeight);
});

function useIsNight() {
  const root = document.documentElement;
  const [, redraw] = useState(null);
  useEffect(() => {
    const observer = new MutationObserver(() => redraw({}));
    observer.observe(root, { attributeFilter: ["data-light"] });
    return () => observer.disconnect();
  }, []);
  return root.dataset.light !== "sun";
}

/**
 * @param {tabletop.views.faces.ScenarioFace} scenario
 * @param {{isTurned: boolean, isOnAPhone: boolean}} seen
 * @returns {string | undefined} the picture's address, once it is painted
 */
export function usePicture(scenario, { isTurned, isOnAPhone }) {
  const isNight = useIsNight();
  const [, redraw] = useState(null);
  const shown = shorterSide * devicePixelRatio;
  const needed = shown * (isOnAPhone ? CLOSER_ON_A_PHONE : 1);
  // In steps, so that a window that is dragged larger is not painted at every size.
  const pixels = Math.min(MOST_PIXELS, 150 * Math.ceil(needed / 150));
  const place = useMemo(() => JSON.stringify([scenario, isTurned]), [scenario, isTurned]);
  const key = `${place} ${isNight} ${pixels}`;
  useEffect(() => {
    if (latest.key === key) return redraw({});
    let isWanted = true;
    const show = (/** @type {unknown} */ url) => {
      if (!isWanted) return;
      latest = { key, url: String(url) };
      redraw({});
    };
    // Without the painter, as after a gap in the Wi-Fi, the plain field plays just as well.
    const wanted = { pixels, rim: RIM, isNight, isTurned };
    paintAside("paintField", scenario, wanted).then(show, () => {});
    return () => {
      isWanted = false;
    };
  }, [key]);
  return latest.key.startsWith(place) ? latest.url : undefined;
}

// The painted field. Its painter is fetched when a field is first shown, and until then it is plain.
import { useEffect, useState } from "../../live/ui.js";

// In inches: the table's wooden edge.
export const RIM = 0.45;
const MOST_PIXELS = 1500;
// A phone is zoomed in, and the table screen is not.
const CLOSER_ON_A_PHONE = 1.6;

let latest = { key: "", url: "" };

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
  const shown = Math.min(innerWidth, innerHeight) * devicePixelRatio;
  const needed = shown * (isOnAPhone ? CLOSER_ON_A_PHONE : 1);
  // In steps, so that a window that is dragged larger is not painted at every size.
  const pixels = Math.min(MOST_PIXELS, 150 * Math.ceil(needed / 150));
  const place = JSON.stringify([scenario, isTurned]);
  const key = `${place} ${isNight} ${pixels}`;
  useEffect(() => {
    let isWanted = true;
    const paint = (/** @type {typeof import("./picture.js")} */ { paintField }) => {
      if (!isWanted) return;
      if (latest.key !== key) {
        latest = { key, url: paintField(scenario, { pixels, rim: RIM, isNight, isTurned }) };
      }
      redraw({});
    };
    // Without the painter, as after a gap in the Wi-Fi, the plain field plays just as well.
    import("./picture.js").then(paint, () => {});
    return () => {
      isWanted = false;
    };
  }, [key]);
  return latest.key.startsWith(place) ? latest.url : undefined;
}

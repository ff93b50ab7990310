// Sparks and wounds on the field, each at the moment when its roll is shown.
import { html } from "../../live/ui.js";
import { drawn } from "../lengths.js";

const SPARK =
  "M0-70l14 42 40-26-24 42 44 12-44 12 24 42-40-26L0 70l-14-42-40 26 24-42L-74 0l44-12-24-42 40 26z";
const MOST_AT_ONCE = 16;

/** @typedef {live.Table<tabletop.View, tabletop.Event>["events"][number]} Event */

/** @param {{events: Event[], places: Map<number, number[]>, delayOf: (event: Event) => object}} props */
export function Blows({ events, places, delayOf }) {
  /** @type {(event: Event, ids: number[], mark: unknown) => unknown[]} */
  const over = (event, ids, mark) => {
    const points = ids.flatMap((id) => (places.has(id) ? [places.get(id) ?? []] : []));
    const middle = [0, 1].map(
      (axis) => points.reduce((sum, at) => sum + at[axis], 0) / points.length,
    );
    if (!points.length) return [];
    return [
      html`<g key=${event.n} transform="translate(${drawn(middle)})"><g class="upright"><g class="blow" style=${delayOf(event)}>${mark}</g></g></g>`,
    ];
  };
  const marks = events.flatMap((event) => {
    if (event.code === "clashed") return over(event, event.data.ids, html`<path d=${SPARK} />`);
    if (event.code === "slain")
      return over(event, [event.data.id], html`<path class="fatal" d=${SPARK} />`);
    if (event.code !== "wounded") return [];
    return over(event, [event.data.id], html`<text class="note-on">−${event.data.count}</text>`);
  });
  return marks.slice(-MOST_AT_ONCE);
}

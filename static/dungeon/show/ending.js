// The end of a delve, on the table screen. It shows what all could see, and never a pack (DUN-44).
import { Icon, iconUrl, Picture } from "../../live/parts.js";
import { classes, fill, html, useEffect, useRef, useState } from "../../live/ui.js";
import { middleOf } from "../cavern/layout.js";
import { Token } from "../figures.js";
import { Roll } from "../stage.js";
import { noDepartures, withDepartures } from "./departures.js";

/** @typedef {import("./departures.js").Departure} Departure */
/** @typedef {import("../scenes.js").Table} Table */

const LOOK_AGAIN_EVERY = 500;
const MOST_HAULED = 4;
const RAYS = Array.from({ length: 12 }, (_, n) => 30 * n);

/** @param {Table} table @returns {Departure | undefined} */
export function useDeparture(table) {
  const memory = useRef(noDepartures());
  const [, redraw] = useState();
  memory.current = withDepartures(memory.current, table, performance.now());
  const [shown] = memory.current.waiting;
  useEffect(() => {
    const timer = shown && setTimeout(() => redraw({}), LOOK_AGAIN_EVERY);
    return () => clearTimeout(timer);
  });
  return shown;
}

/** @param {{reach: number}} props */
const Rays = ({ reach }) => html`
  <g class="rays">${RAYS.map((angle) => html`<path d="M0 0l${reach} ${-reach / 9}v${reach / 4.5}z" transform="rotate(${angle})" />`)}</g>
`;

/** @param {{x: number, y: number, size: number}} props */
const Pine = ({ x, y, size }) =>
  html`<path transform="translate(${x} ${y}) scale(${size})" d="M0-60l10 20h-5l12 19h-7L24 0H3v8h-6V0h-21l14-21h-7l12-19h-5z" />`;

/** Out of the cave and into the morning, with the caravan behind.
 * @param {{departure: Departure, isPrized: boolean}} props */
function Surface({ departure: { event, party, figures, explored }, isPrized }) {
  const hasHaul = event.code === "left";
  const hauled = figures.flatMap((figure) => [...figure.captives, ...figure.loads]);
  const icons = [...(explored ? ["locked-chest"] : []), ...hauled.map(({ card }) => card.icon)];
  const train = hasHaul ? icons.slice(0, MOST_HAULED) : [];
  const length = 58 * figures.length + 40 * train.length;
  const scale = Math.min(1.25, 275 / length);
  return html`
    <linearGradient id="dawn" x2="0" y2="1"><stop stop-color="#3f6fb5" /><stop offset="0.45" stop-color="#f2b78a" /><stop offset="0.75" stop-color="#ffe9a8" /></linearGradient>
    <rect width="400" height="200" fill="url(#dawn)" />
    <g transform="translate(290 92)"><g class="sunrise"><${Rays} reach=${320} /><circle r="30" fill="#fffbe8" /></g></g>
    <path fill="#a48aa6" d="M60 140l70-52 38 26 34-20 62 42 50-14 40-30 46 26v82H60z" />
    <g fill="#46636a">
      ${[118, 146, 200, 338, 362, 388].map((x) => html`<${Pine} x=${x} y=${150} size=${0.55 + (x % 7) / 14} />`)}
      <path d="M0 150q120-16 220-4t180-2v56H0z" />
    </g>
    <path fill="#2f5136" d="M0 168q150-14 400-4v36H0z" />
    <path fill="#a5896b" d="M30 172q170-4 370 2v16q-200-6-370 0z" />
    <path fill="#0c0a15" d="M0 40h84v160H0z" />
    <g transform="translate(${254 - (scale * length) / 2} 182) scale(${scale})">
      <g class="procession">
        ${train.map(
          (icon, n) => html`
            <g transform="translate(${40 * (train.length - 1 - n)} -38)"><g class="walker" style=${{ "--n": n + 3 }}>
              <rect width="36" height="36" rx="9" fill="#2c2115" stroke="#f2c266" stroke-width="2" />
              <${Picture} name=${icon} x="4" y="4" width="28" height="28" color="#ffe3a1" />
            </g></g>
          `,
        )}
        ${figures.map(
          (figure, n) => html`
            <g transform="translate(${length - 58 * n - 54} -55) scale(0.54)"><g class="walker" style=${{ "--n": n }}><${Token} party=${party} figure=${figure} /></g></g>
          `,
        )}
      </g>
    </g>
    <path fill="#3a3350" d="M0 0h44l26 26 26 16 12 52-8 40 10 66H72l6-70-12-40-28-14-24 16-4 108H0z" />
    <path fill="#5d5478" d="M44 0l26 26 26 16 12 52-22-26-26-22zM100 134l10 66H88zM0 40l30 10-12 22z" />
    ${isPrized && Array.from({ length: 26 }, (_, n) => html`<g transform="translate(${100 + ((n * 113) % 295)} -10)"><circle class="coin" r=${4 + (n % 3)} style=${{ "--n": (n * 7) % 26 }} /></g>`)}
  `;
}

/** The foe looms, the figures topple, and the lantern dies. @param {{departure: Departure}} props */
function Fall({ departure: { party, figures, blow } }) {
  const foe = party.encounter.find(({ card }) => card.name === blow?.data.card.name)?.card;
  return html`
    <radialGradient id="gloom" cx="0.7" r="0.7"><stop stop-color="#e2482a" /><stop offset="0.5" stop-color="#6a1620" /><stop offset="1" stop-color="#0c0a15" /></radialGradient>
    <radialGradient id="last-light"><stop stop-color="#ffd98a" /><stop offset="1" stop-color="#ffb443" stop-opacity="0" /></radialGradient>
    <rect width="400" height="200" fill="url(#gloom)" />
    <g transform="translate(292 100)"><g class="looming"><${Picture} name=${foe?.icon ?? "death-skull"} x="-78" y="-78" width="156" height="156" color="#12060b" /></g></g>
    <path fill="#0c0a15" d="M0 0h400v52l-12-30-10 18-14-28-40-4-60 4-20 10-10 26-10-28-26-4-14 42-14-38-22 6-8 20-12-26-30 2-14 52-16-50-22 8-10 30L0 40z" />
    <path fill="#1e1526" d="M0 120l14 44 14-22 10 30q180-14 322 0l14-34 10 26 16-40v76H0z" />
    <circle class="dying-light" cx="62" cy="158" r="130" fill="url(#last-light)" />
    <g transform="translate(62 166)"><use class="toppling" href=${iconUrl("lantern-flame")} x="-18" y="-18" width="36" height="36" color="#8d7f92" /></g>
    ${figures.map(
      (figure, n) => html`
        <g transform="translate(${150 - 18 * figures.length + 52 * n} 152) scale(0.62)">
          <g class="toppling"><g transform="translate(-50 -50)"><${Token} party=${party} figure=${figure} /></g></g>
        </g>
      `,
    )}
    <path class="claws" pathLength="1" d="M186 62q-24 44-74 76M204 76q-24 46-76 78M218 94q-22 44-70 74" />
  `;
}

/** @param {{departure: Departure, table: Table, isLarge: boolean}} props */
export function Ending({ departure, table, isLarge }) {
  const { event, figures, winners, explored, blow } = departure;
  const { prize } = table.view.table;
  const fell = event.code === "fell";
  const isPrized = prize > 0 && winners.length > 0;
  const tiles = ngettext("%(count)s tile explored", "%(count)s tiles explored", explored);
  let heading = fell ? gettext("Fallen in the dark") : gettext("Back on the surface");
  if (event.code === "left" && explored) heading = gettext("Out with the haul!");
  return html`
    <section class=${classes("finale", event.code, isLarge && "large")}>
      <svg viewBox="0 0 400 200" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
        <${fell ? Fall : Surface} departure=${departure} isPrized=${isPrized} />
      </svg>
      <div class="story">
        <h2>${heading}</h2>
        <p class="names">${figures.map((figure) => figure.name).join(", ")}</p>
        ${explored > 0 && html`<p><${Icon} name="footsteps" /> ${fill(tiles, { count: explored })}</p>`}
      </div>
      ${fell && blow && html`<${Roll} event=${blow} />`}
      ${
        isPrized &&
        html`
          <div class="prize-won">
            <${Icon} name="laurels" /><strong>${fill(gettext("Prize: %(prize)s"), { prize })}</strong>
            ${winners.length < figures.length && html`<p class="names">${winners.join(", ")}</p>`}
          </div>
        `
      }
    </section>
  `;
}

/** Marks the tile where it happened. @param {{departure: Departure, game: {width: number}}} props */
export const EndingMark = ({ departure: { event, tile }, game }) => html`
  <g transform="translate(${middleOf(game, tile).join(" ")})">
    <g class=${classes("ending-mark", event.code)}>
      ${event.code === "left" && html`<${Rays} reach=${80} />`}
      <circle r="44" />
      ${event.code === "fell" && html`<use href=${iconUrl("death-skull")} x="-28" y="-28" width="56" height="56" />`}
    </g>
  </g>
`;

// A model, seen from above. Good has a smooth, pale base, and Evil a dark and spiked one.
import { isStill } from "../live/beats.js";
import { iconUrl, Picture } from "../live/parts.js";
import { classes, fill, gettext, html, useLayoutEffect, useRef } from "../live/ui.js";
import { INCH, drawn } from "./lengths.js";

const MILLISECONDS_TO_WALK = 600;
const MILLISECONDS_TO_FLY = 1300;
const SPIKES = Array.from({ length: 28 }, (_none, nth) => {
  const [radius, angle] = [nth % 2 ? 42 : 52, (nth * Math.PI) / 14];
  return `${(radius * Math.cos(angle)).toFixed(1)},${(radius * Math.sin(angle)).toFixed(1)}`;
}).join(" ");

export const profileOf = (game, model) => game.profiles[model.profile];
export const radiusOf = (game, model) => profileOf(game, model).base / 2;
export const nameOf = (game, { profile, nth }) => (nth ? fill(gettext("%(name)s %(nth)s"), { name: game.profiles[profile].name, nth }) : game.profiles[profile].name);

export function statesOf(model) {
  return [
    model.leader && gettext("leader"),
    model.prone && gettext("prone"),
    model.foes && gettext("engaged"),
    model.flying && gettext("flying"),
    model.unseen && gettext("unseen"),
    model.held && gettext("held"),
    (model.winded || model.laden) && gettext("may not shoot or charge"),
  ].filter(Boolean);
}

// In a circle of radius 50 around the origin.
export const Figure = ({ side, icon, prone }) => html`
  <g class=${classes("figure-base", prone && "prone")} data-side=${side}>
    ${side === "evil" ? html`<polygon class="base" points=${SPIKES} />` : html`<circle class="base" r="47" />`}
    <g class="upright"><${Picture} name=${icon} x="-33" y="-33" width="66" height="66" transform=${prone ? "rotate(90)" : undefined} />${prone && html`<path class="down" d="M-38 38L38-38" />`}</g>
  </g>
`;

export const Portrait = ({ profile, prone }) => html`
  <svg class="portrait" viewBox="-54 -54 108 108" aria-hidden="true"><${Figure} side=${profile.side} icon=${profile.icon} prone=${prone} /></svg>
`;

const Badge = ({ icon, x, y }) => html`<g transform="translate(${x} ${y})"><circle class="badge" r="25" /><use class="on-badge" href=${iconUrl(icon)} x="-19" y="-19" width="38" height="38" /></g>`;

const placed = (point, scale = 1) => `translate(${drawn(point).map((along) => `${along}px`)}) scale(${scale})`;

function useJourney(journey) {
  const element = useRef();
  const first = useRef(journey?.n).current;
  useLayoutEffect(() => {
    if (!journey || journey.n === first || isStill()) return;
    const { path, flight } = journey.data;
    const frames = flight ? [placed(flight[0]), placed(flight[0].map((along, axis) => (along + flight[1][axis]) / 2), 2.4), placed(flight[1])] : path.map((point) => placed(point));
    element.current.animate(frames.map((transform) => ({ transform })), { duration: flight ? MILLISECONDS_TO_FLY : MILLISECONDS_TO_WALK, easing: flight ? "linear" : "ease-in-out" });
  }, [journey?.n]);
  return element;
}

// `journey` is the latest event that moved it, and `mark` how the player's aim lights it.
export function Model({ game, model, profile, journey, mark = {}, facing = model.facing, isSubject }) {
  const element = useJourney(journey);
  const radius = (INCH * profile.base) / 2;
  const where = model.dying && journey ? (journey.data.flight ?? journey.data.path).at(-1) : model.at;
  const badge = (model.held && "vine-whip") || (model.unseen && "hood") || (model.flying && "feathered-wing") || (model.leader && "crown");
  const label = [model.dying ? "" : nameOf(game, model), ...statesOf(model)].join(", ");
  return html`
    <g ref=${element} class=${classes("model", mark.look, isSubject && "subject", model.dying && "dying", model.flying && "flying")} style=${{ transform: placed(where) }}
      data-model=${model.id} role="img" aria-label=${label}>
      <circle class="halo" r=${radius + 16} />
      ${facing !== null && html`<path class="nose" data-side=${model.side} d="M${radius - 12}-30L${radius + 30} 0 ${radius - 12} 30z" style=${{ rotate: `${facing}deg` }} />`}
      <g class="body" transform="scale(${radius / 50})"><${Figure} side=${model.side} icon=${profile.icon} prone=${model.prone} /></g>
      <g class="upright">
        ${badge && html`<${Badge} icon=${badge} x=${-0.75 * radius} y=${-0.75 * radius} />`}
        ${profile.stats.wounds > 1 &&
        Array.from({ length: profile.stats.wounds }, (_none, nth) => html`<circle class=${classes("wound-pip", nth >= model.wounds && "lost")} cx=${30 * (nth - (profile.stats.wounds - 1) / 2)} cy=${radius - 2} r="13" />`)}
        ${mark.note && html`<text class="note-on" y=${-radius - 22}>${mark.note}</text>`}
      </g>
    </g>
  `;
}

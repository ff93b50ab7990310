// What an aim draws on the field: reach, watched ground, a ruler, a throw, an arc and its handle.
import { iconUrl } from "../live/parts.js";
import { classes, html } from "../live/ui.js";
import { Figure } from "./figures/figure.js";
import { INCH, along, drawn, inches, outline } from "./lengths.js";
import { profileOf, radiusOf } from "./models.js";

const HANDLE_OUT = 1.8;

export const handleOf = (game, model, facing) => along(model.at, facing, radiusOf(game, model) + HANDLE_OUT);

export const Arc = ({ game, at, facing, length, kind }) =>
  html`<path class=${classes("arc", kind)} d="M${drawn(at)}L${drawn(along(at, facing - game.half_arc, length))}A${INCH * length} ${INCH * length} 0 0 1 ${drawn(along(at, facing + game.half_arc, length))}z" />`;

export function Beneath({ game, aim: { model, outlook, facing, thrown } }) {
  if (!model) return null;
  const [x, y] = drawn(model.at);
  return html`
    <g class="watched">${outlook?.watched?.map((points) => html`<polygon points=${outline(points)} />`)}</g>
    <g class="by-a-roll">${!thrown && outlook?.reach_by_a_roll?.map((points) => html`<polygon points=${outline(points)} />`)}</g>
    <g class="reach">${!thrown && outlook?.reach?.map((points) => html`<polygon points=${outline(points)} />`)}</g>
    ${outlook?.range && html`<circle class="range" cx=${x} cy=${y} r=${INCH * (outlook.range + radiusOf(game, model))} />`}
    ${model.facing !== null && html`<${Arc} game=${game} at=${model.at} facing=${facing ?? model.facing} length=${40} kind="own" />`}
  `;
}

function Ruler({ game, model, plan }) {
  const [profile, end] = [profileOf(game, model), plan.line.at(-1)];
  return html`
    <g class=${classes("ruler", plan.why_not && "refused")}>
      <polyline points=${outline(plan.line)} /><polyline points=${outline(plan.line)} />
      <g transform="translate(${drawn(end)})">
        <g class="ghost" transform="scale(${profile.base})"><${Figure} side=${model.side} icon=${profile.icon} /></g>
        ${plan.cost > 0 && html`<text class="note-on upright" y=${-50 * profile.base - 130}>${inches(plan.cost)}</text>`}
      </g>
    </g>
  `;
}

function Landings({ game, model, thrown, flight }) {
  const places = new Map();
  flight.landings.forEach(({ at, hit }, nth) => places.set(String(at), { at, hit, faces: [...(places.get(String(at))?.faces ?? []), nth + 1] }));
  const line = outline([model.at, flight.landings.at(-1).at]);
  return html`
    <g class="ruler"><polyline points=${line} /><polyline points=${line} /></g>
    ${[...places.values()].map(
      ({ at, hit, faces }) => html`
        <g class=${classes("landing", hit && "hits")} transform="translate(${drawn(at)})">
          <circle r=${INCH * radiusOf(game, thrown)} /><text class="upright" y="22">${faces[0]}${faces.length > 1 && `–${faces.at(-1)}`}</text>
        </g>
      `,
    )}
  `;
}

const March = ({ game, march }) =>
  Object.entries(march.lines).map(([id, line]) => {
    const profile = profileOf(game, game.models[id]);
    return html`
      <g class="ruler march">
        <polyline points=${outline(line)} /><polyline points=${outline(line)} />
        <g transform="translate(${drawn(line.at(-1))})">
          <g class="ghost" transform="scale(${profile.base})"><${Figure} side=${profile.side} icon=${profile.icon} /></g>
          ${march.rolling.includes(Number(id)) && html`<text class="note-on upright" y=${-50 * profile.base - 10}>${march.roll_needed}+</text>`}
        </g>
      </g>
    `;
  });

export function Above({ game, aim: { model, plan, march, flight, thrown, facing, canTurn } }) {
  if (march) return html`<${March} game=${game} march=${march} />`;
  if (!model) return null;
  const handle = canTurn && handleOf(game, model, facing ?? model.facing);
  return html`
    ${plan?.line && html`<${Ruler} game=${game} model=${model} plan=${plan} />`}
    ${flight && html`<${Landings} game=${game} model=${model} thrown=${thrown} flight=${flight} />`}
    ${handle &&
    html`
      <g class="handle">
        <polyline points=${outline([model.at, handle])} />
        <g transform="translate(${drawn(handle)})"><circle r="75" /><use href=${iconUrl("clockwise-rotation")} x="-52" y="-52" width="104" height="104" /></g>
      </g>
    `}
  `;
}

// The battlefield. An `aim` (see aims.js) says what a tap or a drag does. Without one it is only looked at.
import { since, useLingering } from "../live/beats.js";
import { Lens, useCamera } from "../live/camera.js";
import { memo } from "../live/memo.js";
import { iconUrl } from "../live/parts.js";
import { classes, gettext, html, useMemo, useRef } from "../live/ui.js";
import { Blows } from "./figures/blows.js";
import { Suggestion } from "./guidance/suggestion.js";
import { INCH, apart, drawn, outline } from "./lengths.js";
import { Model, radiusOf } from "./models.js";
import { useRollDelays } from "./odds.js";
import { Above, Arc, Beneath } from "./overlays.js";
import { RIM, usePicture } from "./painting/use-picture.js";
import { holderOf } from "./result/banner.js";
import { useShot } from "./shots.js";
import { Ground } from "./terrain.js";

const LINGER = 3800;
// In pixels: a base is smaller than a thumb, so a tap this near to its middle means it.
const THUMB = 22;
const WOBBLE = 9;
const NO_AIM = { marks: new Map() };

// A drag that starts on something that the aim can grab is the aim's. Any other, and any pinch, is the camera's.
function useFingers(camera, aim, pointOf, modelAt) {
  const finger = useRef({}).current;
  const giveUp = () => {
    finger.grab?.cancel();
    finger.grab = null;
  };
  return {
    ...camera.handlers,
    onpointerdown(event) {
      camera.handlers.onpointerdown(event);
      giveUp();
      if (event.isPrimary) Object.assign(finger, { grab: aim.grab?.(pointOf(event), modelAt(pointOf(event)), THUMB / camera.scale / INCH), start: [event.clientX, event.clientY], moved: false });
    },
    onpointermove(event) {
      if (!finger.grab) return camera.handlers.onpointermove(event);
      finger.moved ||= apart(finger.start, [event.clientX, event.clientY]) > WOBBLE;
      return finger.moved && finger.grab.move(pointOf(event));
    },
    onpointerup(event) {
      camera.handlers.onpointerup(event);
      if (finger.grab && finger.moved) finger.grab.drop(pointOf(event));
      finger.grab = null;
    },
    onpointercancel: (event) => (camera.handlers.onpointercancel(event), giveUp()),
    onpointerleave: (event) => (camera.handlers.onpointerleave(event), giveUp()),
    onClick: (event) => camera.wasATap() && !finger.moved && aim.tap?.(pointOf(event), modelAt(pointOf(event))),
  };
}

// Of the latest shot, spell or throw, until its phase is over or something else happens.
function Traces({ events, phase, places }) {
  return since(events, ["round", "began", "moved", "charged", "clashed", "table.rewound", "table.undone"])
    .filter(({ code, data }) => (phase === "move" ? code === "cast" || data.flight?.length : code === "shot"))
    .slice(-1)
    .map(({ n, code, data }) => {
      const ends = data.flight ?? [places.get(data.id), places.get(data.at)];
      return ends.every(Boolean) && html`<polyline key=${n} class=${classes("trace", code, phase === "fight" && "spent")} points=${outline(ends)} />`;
    });
}

const Contacts = memo(({ models, profiles }) =>
  Object.values(models)
    .filter((model) => model.side === "good")
    .flatMap((model) => (model.foes ?? []).map((id) => [model, models[id]]))
    .map(([one, other]) => {
      const share = radiusOf({ profiles }, one) / apart(one.at, other.at);
      const touch = one.at.map((along, axis) => along + share * (other.at[axis] - along));
      return html`<g class="contact" transform="translate(${drawn(touch)})"><circle r="17" /><use class="upright" href=${iconUrl("crossed-swords")} x="-13" y="-13" width="26" height="26" /></g>`;
    }),
);

// `Life` draws what moves, over the field.
export function Field({ table, aim = NO_AIM, close, isCloseUp, Life, kind, children }) {
  const { game } = table.view;
  const { width, height } = game.scenario;
  const isTurned = Boolean(close) && game.my_side === "evil";
  const turn = ([x, y]) => (isTurned ? [width - x, height - y] : [x, y]);
  const whole = drawn([width, height]).map((size) => [-INCH * RIM, size + INCH * RIM]);
  const [shot, moment] = useShot(table, aim, whole, turn, { isOnAPhone: close, isCloseUp });
  const camera = useCamera(shot, whole, moment);
  const picture = usePicture(game.scenario, { isTurned, isOnAPhone: Boolean(close) });
  const models = useLingering(game.models, LINGER);
  const [news, delayOf] = useRollDelays(table);
  const before = useRef(new Set(table.events)).current;
  const known = useRef({ places: new Map(), profiles: {} }).current;
  for (const model of models) known.places.set(model.id, model.at);
  Object.assign(known.profiles, game.profiles);
  // The nearer stand before the further, and no large figure hides a small one.
  models.sort((one, other) => known.profiles[other.profile].base - known.profiles[one.profile].base || turn(one.at)[1] - turn(other.at)[1]);

  const pointOf = (event) => turn(camera.pointOf(event).map((along, axis) => Math.min([width, height][axis], Math.max(0, along / INCH))));
  const modelAt = (point) => {
    const [nearest] = Object.values(game.models).sort((one, other) => apart(one.at, point) - radiusOf(game, one) - apart(other.at, point) + radiusOf(game, other));
    const isByItsBase = nearest && apart(nearest.at, point) <= Math.max(radiusOf(game, nearest) + 0.15, (aim.isPlacing ? 0.5 : 1) * (THUMB / camera.scale / INCH));
    // A figure's head stands out behind its base.
    const isOnItsHead = (model) => !model.prone && apart(turn(point), [turn(model.at)[0], turn(model.at)[1] - radiusOf(game, model) - 0.1]) < 0.25;
    return isByItsBase ? nearest : Object.values(game.models).find(isOnItsHead);
  };
  const endOf = ({ id, dying }) => dying && delayOf(table.events.findLast(({ code, data }) => ["slain", "fled"].includes(code) && data.id === id) ?? {});
  const fingers = useFingers(camera, aim, pointOf, modelAt);
  const journeys = new Map(table.events.filter(({ fresh, data }) => fresh && (data.path ?? data.flight)?.length > 1).map((event) => [event.data.id, event]));
  const ground = useMemo(
    () => html`<g><${Ground} game=${game} picture=${picture} isTurned=${isTurned} isFlagElsewhere=${Boolean(Life)} /></g>`,
    [game.scenario, !game.round, holderOf(game), picture, isTurned],
  );
  const showsArcs = game.playing && ["deploy", "turn"].includes(game.phase);
  return html`
    <div ref=${camera.element} class=${classes("battlefield", isTurned && "turned-round", !close && "from-afar", picture && "painted", kind)}>
      ${camera.transform &&
      html`
        <svg role="group" aria-label=${gettext("The field")} ...${fingers}>
          <g class=${classes("camera", camera.dragged && "dragged")} style=${{ transform: camera.transform }}>
            <g transform=${isTurned ? `rotate(180 ${drawn([width / 2, height / 2])})` : undefined}>
              ${ground}
              <svg class="within" width=${INCH * width} height=${INCH * height}>
                ${showsArcs && models.filter((model) => model.facing !== null && !model.dying).map((model) => html`<${Arc} game=${game} at=${model.at} facing=${model.facing} length=${3} kind=${model.side} />`)}
                <${Beneath} game=${game} aim=${aim} />
              </svg>
              <g><${Traces} events=${table.events} phase=${game.phase} places=${known.places} /></g>
              <g>
                ${models.map(
                  (model) => html`
                    <${Model} key=${model.id} model=${model} profile=${known.profiles[model.profile]} journey=${journeys.get(model.id)} ...${aim.marks.get(model.id)}
                      halfArc=${game.half_arc} foeAt=${game.models[model.foes?.[0]]?.at[0] ?? width / 2} isTurned=${isTurned} delay=${endOf(model)?.["--delay"]}
                      facing=${model === aim.model ? aim.facing : undefined} isSubject=${aim === NO_AIM && game.subjects.length < 5 && game.subjects.includes(model.id)} />
                  `,
                )}
              </g>
              <g aria-hidden="true">
                <g><${Contacts} models=${game.models} profiles=${game.profiles} /></g>
                <g><${Blows} events=${news.filter((event) => !before.has(event))} places=${known.places} delayOf=${delayOf} /></g>
                <${Suggestion} table=${table} /><${Above} game=${game} aim=${aim} />
              </g>
            </g>
          </g>
        </svg>
        ${Life && html`<${Life} game=${game} transform=${camera.transform} />`}
        <${Lens} camera=${camera} />
      `}
      ${children}
    </div>
  `;
}

// The land. An `aim` (see aims.js) lights what can be tapped.
import { Lens, useCamera } from "../live/camera.js";
import { memo, useSteady } from "../live/memo.js";
import { asButton, classes, fill, gettext, html, useRef } from "../live/ui.js";
import { useLookingUp } from "./controls/looking-up.js";
import { LooseCubes, Pieces } from "./pieces.js";
import { apart, boxOf, cornerOf, middleOf } from "./places.js";
import { Beats, Trails } from "./story.js";
import { TileFace, aboutTile } from "./things.js";

// Of a tile, in pixels: a thumb's target.
const SMALLEST_TO_TAP = 45;
const IN_SIGHT = 2;
const NO_AIM = { lit: new Map() };

const moveTo = (place) => `translate(${cornerOf(place).join(" ")})`;

function describe(game, place) {
  const { legend } = game;
  const creatures = Object.values(game.creatures).filter((creature) => creature.tile === place);
  const names = game.parties.filter((party) => party.tile === place).map((party) => party.name);
  const tolls = creatures.map(({ kind }) => fill(gettext("The %(kind)s here takes %(toll)s."), { kind: legend.creatures[kind].name, toll: legend.tolls[kind] }));
  const parties = names.length ? fill(gettext("Here: %(names)s."), { names: names.join(", ") }) : "";
  return { title: `${game.tiles[place].name}.`, message: [aboutTile(game.tiles[place], legend), ...tolls, parties].join(" ").trim() };
}

// One that nobody stands on is drawn again only when it changes itself.
const Tile = memo(({ place, tile, legend, crowdedLabel, drops, handlersFor }) => {
  const label = crowdedLabel ?? `${tile.name}. ${aboutTile(tile, legend)}`;
  return html`
    <g class="tile" transform=${moveTo(place)} data-tile=${place} role="img" aria-label=${label} ...${handlersFor(place)}>
      <g class=${classes(drops && "drops")}><${TileFace} tile=${tile} legend=${legend} isVillage=${place === legend.village} taken=${Boolean(crowdedLabel)} /></g>
    </g>
  `;
});

// One shape over all the dark tiles, since each shape that fades is a layer. It keeps its outline while it fades out.
function Shade({ places }) {
  const outline = useRef("");
  if (places) outline.current = places.map((place) => `M${cornerOf(place)}h100v100h-100z`).join("");
  return html`<path class="shade" d=${outline.current} />`;
}

function Light({ game, place, light, pending, suggested, hold, onTap }) {
  const label = game.tiles[place] ? Object.values(describe(game, place)).join(" ") : gettext("An empty place.");
  return html`
    <g class=${classes("lit", light.kind, pending && "pending", suggested && "suggested")} transform=${moveTo(place)} data-place=${place}
      aria-label="${light.label}: ${label}" ...${asButton(light.act)} ...${hold} onClick=${onTap}>
      <rect width="100" height="100" fill="transparent" />
      ${light.ghost && html`<g class="ghost"><${TileFace} ...${light.ghost} legend=${game.legend} /></g>`}
      <rect class="rim" x="6" y="6" width="88" height="88" rx="10" />
      <rect class="light" x="6" y="6" width="88" height="88" rx="10" />
    </g>
  `;
}

// The shortest map shows little more than three rows, and must show something to tap.
function heartOf(near, nearest) {
  const distance = apart(nearest, near);
  if (distance <= 1) return middleOf(near);
  if (distance > IN_SIGHT) return middleOf(nearest);
  return middleOf(near).map((along, axis) => (along + middleOf(nearest)[axis]) / 2);
}

// Close on what can be tapped, or else the whole map. Where that is too large, on whoever is acting.
function shotOf(game, seat, aim, whole, close, suggested) {
  if (!close) return { box: whole, narrowest: 450 };
  const tileOf = (wanted) => game.parties.find((party) => party.seat === wanted)?.tile;
  const near = aim.near ?? tileOf(game.called ? game.waiting_for : seat) ?? game.legend.village;
  // Dotted places count too, in a fixed order, so that turning the tile never moves the map.
  const [nearest = near] = [...aim.lit.keys()].sort().sort((one, other) => apart(one, near) - apart(other, near));
  const box = aim.lit.size ? boxOf([near, ...aim.lit.keys()], 12) : whole;
  return { box, heart: suggested ? middleOf(suggested) : heartOf(near, nearest), leastScale: SMALLEST_TO_TAP / 100, narrowest: aim.lit.size ? 460 : 300 };
}

// With `close` it is a phone's: no tile is too small to tap.
export function LandMap({ table, aim = NO_AIM, close, children }) {
  const { game, seat, asked, prompt } = table.view;
  const places = Object.keys(game.tiles);
  const whole = boxOf([...places, ...aim.lit.keys()], 22);
  const suggested = table.suggestion?.args.tile ?? table.suggestion?.args.place;
  const camera = useCamera(shotOf(game, seat, aim, whole, close, suggested), whole, close ? `${asked} ${prompt} ${suggested}` : game.round);
  const lookingUp = useLookingUp(prompt, () => camera.wasATap(), (place) => place in game.tiles);
  const about = game.tiles[lookingUp.place] && describe(game, lookingUp.place);
  const taken = new Set([...game.parties, ...Object.values(game.creatures)].map((piece) => piece.tile));
  const justLaid = table.events.findLast((event) => event.code === "laid" && event.fresh)?.data.tile;
  const tapped = table.pending?.args.tile ?? table.pending?.args.place;
  const outOfSight = camera.transform && [...aim.lit].some(([place, light]) => light.kind !== "if-turned" && !camera.sees(middleOf(place)));
  const tap = (act) => () => camera.wasATap() && !lookingUp.wasHeld() && act();
  const unlit = (place) => (aim.otherwise ? (lookingUp.look(place), aim.otherwise(place)) : table.explain(describe(game, place)));
  const latestOf = useSteady((place) => ({ ...lookingUp.handlersFor(place), onClick: tap(() => unlit(place)) }));
  const handlersFor = useSteady((place) => Object.fromEntries(Object.keys(latestOf(place)).map((name) => [name, (event) => latestOf(place)[name](event)])));
  const isDimmed = aim.lit.size > 0 && aim.dims;
  return html`
    <div ref=${camera.element} class=${classes("land", isDimmed && "dimmed")}>
      ${camera.transform &&
      html`
        <svg role="group" aria-label=${gettext("The map")} ...${camera.handlers}>
          <g class=${classes("camera", camera.dragged && "dragged")} style=${{ transform: camera.transform }}>
            <g>
              ${places.map(
                (place) => html`
                  <${Tile} key=${place} place=${place} tile=${game.tiles[place]} legend=${game.legend} drops=${place === justLaid} handlersFor=${handlersFor}
                    crowdedLabel=${taken.has(place) ? Object.values(describe(game, place)).join(" ") : undefined} />
                `,
              )}
            </g>
            <${Shade} places=${isDimmed && places.filter((place) => !aim.lit.has(place) && place !== aim.near)} />
            <g>
              ${[...aim.lit].map(([place, light]) => html`<${Light} key=${place} game=${game} place=${place} light=${light} pending=${place === tapped} suggested=${place === suggested} hold=${lookingUp.handlersFor(place)} onTap=${tap(light.act)} />`)}
            </g>
            <g class="pieces" aria-hidden="true">
              <g><${Trails} table=${table} /></g>
              <g>${places.map((place) => game.tiles[place].cubes && html`<${LooseCubes} key=${place} place=${place} cubes=${game.tiles[place].cubes} legend=${game.legend} />`)}</g>
              <${Pieces} table=${table} beckoning=${aim.beckoning} chosen=${aim.chosen} />
              <g>${[...aim.lit].map(([place, { toll }]) => toll && html`<g class="toll" transform=${moveTo(place)}><rect x="52" y="-2" width="50" height="34" rx="12" /><text x="77" y="25">−${toll}</text></g>`)}</g>
              <g><${Beats} table=${table} /></g>
            </g>
          </g>
        </svg>
        <${Lens} camera=${camera} beckons=${outOfSight} />
      `}
      ${about && html`<p class="looked-up" role="status"><strong>${about.title}</strong> ${about.message}</p>`}
      ${children}
    </div>
  `;
}

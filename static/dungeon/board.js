import { memo, useSteady } from "../live/memo.js";
import { choices, paramOf } from "../live/offers.js";
import { iconUrl, Picture } from "../live/parts.js";
import { asButton, classes, fill, gettext, html, useMemo } from "../live/ui.js";
import { useZoom } from "../live/zoom.js";
import { Cavern } from "./cavern/cavern.js";
import { lanternsOf } from "./cavern/light.js";
import { Token } from "./figures.js";
import { placeFigures } from "./placing.js";

const corner = (game, tile) => [100 * (tile % game.width), 100 * Math.floor(tile / game.width)];
const nameOf = (game, tile) => `${String.fromCharCode(65 + (tile % game.width))}${Math.floor(tile / game.width) + 1}`;

// The offer, if any, that is answered by tapping the board.
export const tileOffer = (offers) =>
  offers.find((offer) => !offer.args && offer.params?.some((param) => param.name === "tile" && param.look === "tile"));

const Loads = ({ loads }) =>
  loads.slice(0, 2).map(
    (load, place) => html`
      <g transform="translate(${4 + 47 * place} 4)">
        <rect width="45" height="28" rx="8" fill="#17121f" stroke="#fbf5e6" stroke-width="1.500" />
        <${Picture} name=${load.card.icon} x="3" y="3" width="22" height="22" color="#fbf5e6" />
        <text x="34" y="21" text-anchor="middle" font-size="19" font-weight="800" fill="#fbf5e6">${load.units ?? 1}</text>
      </g>
    `,
  );

// A bare tile has no transform of its own, since each one adds to the work of every frame.
const Tile = memo(({ width, legend, tile, number, clears, lit, needs, pending, suggested, onTap }) => {
  const [x, y] = corner({ width }, number);
  const label = `${nameOf({ width }, number)}: ${tile ? legend[tile.terrain].name : gettext("face down")}${needs ? `, ${needs}` : ""}`;
  return html`
    <g class=${classes("tile", lit && "lit", pending && "pending", suggested && "suggested")}
      data-tile=${number} data-terrain=${tile?.terrain} role="img" aria-label=${label} ...${lit && asButton(() => onTap(number, true))} onClick=${() => onTap(number, false)}>
      <rect x=${x} y=${y} width="100" height="100" fill="none" pointer-events="fill" />
      ${Boolean(clears || tile?.depth || lit || needs || tile?.loads) &&
      html`
        <g transform="translate(${x} ${y})">
          ${clears && html`<circle key=${tile.terrain} class="clearing" cx="50" cy="50" r="50" fill="url(#fog)" />`}
          ${tile?.depth > 0 && html`<text class="depth" x="52" y="66">${tile.depth}</text>`}
          ${lit && html`<circle class="light-edge" cx="50" cy="50" r=${tile ? 41 : 33} /><circle class="light" cx="50" cy="50" r=${tile ? 41 : 33} />`}
          ${needs && html`<text class="needs" x="51" y="63">${needs}</text>`}
          ${lit && !tile && !needs && html`<use class="lantern" href=${iconUrl("lantern-flame")} x="28" y="28" width="44" height="44" />`}
          ${tile?.loads && html`<${Loads} loads=${tile.loads} />`}
        </g>
      `}
    </g>
  `;
});

const Standing = memo(
  ({ party, figure, transform, kind, withDie, isPointedAt, count }) => html`
    <g class=${kind} style=${{ transform }}>
      <circle class="token-shadow" cx="52" cy="56" r="56" />
      <${Token} party=${party} figure=${figure} withDie=${withDie} />
      ${isPointedAt && html`<path class="pointer" d="M20 -44h60l-30 42z" />`}
      ${count > 1 && html`<text class="head-count" x="104" y="104">×${count}</text>`}
    </g>
  `,
);

export function Figures({ game, seat, withDice }) {
  // Back to front, so that no figure covers the die of the one before it.
  return placeFigures(game.parties, seat)
    .sort((one, other) => (one.figure.seat === seat) - (other.figure.seat === seat) || other.figure.seat - one.figure.seat)
    .map(({ party, figure, x, y, size, count }) => {
      const [left, top] = corner(game, party.tile);
      const transform = `translate(${left + x}px, ${top + y}px) scale(${size / 100})`;
      return html`
        <${Standing} key=${figure.seat} party=${party} figure=${figure} transform=${transform} kind=${classes("token", party.id === game.turn_of && "to-move", figure.seat === seat && "mine")}
          withDie=${withDice && count === 1} isPointedAt=${figure.seat === seat && Boolean(game.outlook)} count=${count} />
      `;
    });
}

function justTurned(events) {
  const tiles = (event) => ({ turned_up: [event.data.tile], araumycos_spread: event.data.tiles })[event.code] ?? [];
  return new Set(events.filter((event) => event.fresh).flatMap(tiles));
}

export function Board({ table, dark, Motion, children, offer = tileOffer(table.view.offers) }) {
  const { game, seat } = table.view;
  const zoom = useZoom();
  const lit = new Set(choices(offer, "tile"));
  const needs = new Map(paramOf(offer, "tile")?.options.map((option) => [option.value, option.hint]));
  const turned = justTurned(table.events);
  const suggested = offer && table.suggestion?.verb === offer.verb && table.suggestion.args.tile;
  const wayOut = game.outlook?.way_out.map((tile) => corner(game, tile).map((edge) => edge + 50)) ?? [];

  const tap = useSteady((number, byKey) => {
    if (!byKey && !zoom.wasATap()) return;
    const key = game.legend[game.tiles[number]?.terrain];
    if (lit.has(number)) table.busy || table.perform(offer, { tile: number });
    else if (key) table.explain({ title: fill(gettext("%(terrain)s."), { terrain: key.name }), message: key.hint });
  });
  const tapped = table.pending?.args.tile;
  const tiles = useMemo(
    () =>
      html`<g>${game.tiles.map(
        (tile, number) => html`
          <${Tile} width=${game.width} legend=${game.legend} tile=${tile} number=${number} clears=${Boolean(tile) && turned.has(number)} lit=${lit.has(number)} needs=${needs.get(number)}
            pending=${tapped === number} suggested=${suggested === number} onTap=${tap} />
        `,
      )}</g>`,
    [game.tiles, game.legend, paramOf(offer, "tile"), [...turned].join(), tapped, suggested],
  );
  return html`
    <div class=${classes("board", dark && "dark", zoom.frame.scale > 1 && "zoomed")} style=${{ "--across": game.width, "--down": game.height }}>
      <${Cavern} plan=${game} lanterns=${lanternsOf(game)} frame=${zoom.frame} Motion=${Motion} svg=${{ role: "group", "aria-label": gettext("The board"), ...zoom.handlers }}>
        <radialGradient id="fog"><stop offset="0.55" /><stop offset="1" stop-opacity="0" /></radialGradient>
        ${tiles}
        <g class="pieces" aria-hidden="true">
          ${wayOut.length > 1 && ["way-out-edge", "way-out"].map((kind) => html`<polyline class=${kind} points=${wayOut.join(" ")} />`)}
          ${dark && wayOut.length > 0 && html`<circle class="exit" cx=${wayOut.at(-1)[0]} cy=${wayOut.at(-1)[1]} r="46" />`}
          <g>${children}</g>
          <g><${Figures} game=${game} seat=${seat} withDice /></g>
        </g>
      <//>
      ${zoom.frame.scale > 1 && html`<button class="whole-board" onClick=${zoom.reset}>${gettext("Whole board")}</button>`}
    </div>
  `;
}

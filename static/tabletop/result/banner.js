// The banner that a scenario is fought over. It flies the colours of the side with more by it.
import { html } from "../../live/ui.js";
import { drawn, INCH } from "../lengths.js";

/** @type {(game: tabletop.View["game"]) => string | null} */
export function holderOf({ armies: [one, other] }) {
  if (!one || one.score === other.score) return null;
  return one.score > other.score ? one.side : other.side;
}

/** @param {{game: tabletop.View["game"], isFlagElsewhere?: boolean}} props */
export function Objective({ game, isFlagElsewhere }) {
  const { objective } = game.scenario;
  if (!objective) return null;
  const range = INCH * game.holding_range;
  return html`
    <g transform="translate(${drawn(objective)})" data-side=${holderOf(game)}>
      <circle class="holding" r=${range} /><circle class="holding dashes" r=${range} />
      <g class="upright objective">
        <path class="pole-shadow" d="M0 0l95 60" />
        <ellipse rx="24" ry="15" /><path class="pole" d="M-6 0v-228l-7-8 13-26 13 26-7 8V0z" />
        ${!isFlagElsewhere && html`<path class="flag" d="M8-218q35-16 70 0t72-4l-30 42 30 36q-37 20-72 4t-70 0z" />`}
      </g>
    </g>
  `;
}

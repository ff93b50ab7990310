// The result stays on its players' phones when the next pair begins, until they put it away.
import { LobbyChoices } from "../../live/lobby.js";
import { Dock } from "../../live/phone.js";
import { gettext, html, useRef, useState } from "../../live/ui.js";
import { AfterBattle } from "./after-battle.js";

/** @typedef {live.Table<tabletop.View, tabletop.Event>} Table */

/**
 * The table as this seat's last battle left it, while others play the next.
 * @param {Table} table
 * @returns {[Table | null, () => void]}
 */
export function useKeptResult(table) {
  const { game, seat } = table.view;
  const kept = useRef(null);
  const [, redraw] = useState();
  const isIn = game.armies.some((army) => army.seat === seat);
  if (isIn && game.result && game.result.how !== "called_off") kept.current = table;
  else if (isIn || !game.playing || kept.current?.view.seat !== seat) kept.current = null;
  const putAway = () => {
    kept.current = null;
    redraw({});
  };
  return [game.playing ? kept.current : null, putAway];
}

/** @param {{table: Table, ended: Table, onClose: () => void}} props */
export const KeptResult = ({ table, ended, onClose }) => html`
  <main class="lobby" tabindex="0"><${AfterBattle} table=${ended} /></main>
  <${Dock} table=${table} status=${gettext("The next battle has begun.")}>
    <button onClick=${onClose}>${gettext("Watch it")}</button>
    <${LobbyChoices} table=${table} />
  <//>
`;

// What covers the fields between duels: the ending, and after a while the idle show.
import { html, useEffect, useState } from "../../live/ui.js";
import { Finale } from "./finale.js";
import { Idle } from "./idle.js";

const ENDING_LASTS = 60000;

// Not in game.css, which every phone loads.
const href = new URL("show.css", import.meta.url).href;
document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));

/** @param {{table: live.Table<duel.View>}} props */
export function Curtain({ table }) {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setOver(true), ENDING_LASTS);
    return () => clearTimeout(timer);
  }, []);
  const { game, table: facts } = table.view;
  const showsEnding = game.result && (!isOver || facts.closed || table.past);
  return html`<${showsEnding ? Finale : Idle} table=${table} />`;
}

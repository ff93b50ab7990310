// What covers the fields between duels: the ending, and after a while the idle show.
import { loadStyles } from "../../live/styles/loading.js";
import { useEffect, useState } from "../../live/ui.js";

const ENDING_LASTS = 60000;

// Not in game.css, which every phone loads.
loadStyles(new URL("show.css", import.meta.url));

/**
 * @param {live.Table<duel.View>} table
 * @returns {"ending" | "idle" | null}
 */
export function useCurtain({ view: { game, table: facts }, past }) {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    if (game.playing) return setOver(false);
    const timer = setTimeout(() => setOver(true), ENDING_LASTS);
    return () => clearTimeout(timer);
  }, [game.playing]);
  if (game.playing) return null;
  return game.result && (!isOver || facts.closed || past) ? "ending" : "idle";
}

// What the table screen sounds like.

/** @type {Record<string, string[]>} */
const CODES = {
  dice: ["tossed", "lucky", "unlucky"],
  card: ["opened", "played", "turned_up", "immolated"],
  step: ["moved", "stormed", "repelled"],
  blow: ["attacked", "attacked_walls", "attacked_king", "thorns"],
  spell: ["cast", "healed", "sacrificed"],
  treasure: ["bought", "recovered"],
  tile: ["rebuilt"],
  fall: ["defeated", "perished", "faded", "walls_fell", "king_fell"],
  victory: ["won"],
};

/**
 * @param {duel.Event} event
 * @returns {string | undefined}
 */
export function soundOf({ code, data }) {
  if ("terms" in data && !data.count) return "miss";
  return Object.keys(CODES).find((name) => CODES[name].includes(code));
}

// Which of the table screen's sounds an event makes.

/** @type {Partial<Record<dungeon.Event["code"], string>>} */
const SOUNDS = {
  entered: "step",
  joined: "step",
  travelled: "step",
  retreated: "step",
  walked_away: "step",
  turned_up: "tile",
  new_layer: "tile",
  travel_roll: "dice",
  portal_roll: "dice",
  avoid_roll: "dice",
  theft_failed: "dice",
  hurt: "blow",
  foe_hurt: "blow",
  thrown: "spell",
  escaped: "spell",
  healed: "spell",
  araumycos_spread: "spell",
  silence_began: "spell",
  silence_ended: "spell",
  picked_up: "treasure",
  captured: "treasure",
  fell: "fall",
  left: "victory",
};
const FINDS = ["drew", "caravan_drew", "found", "ruins_doubled"];
const PRECIOUS = ["money", "gem", "artifact"];

/** @param {Pick<import("../scenes.js").Told, "code" | "data">} event */
export function soundOf({ code, data }) {
  if ("lands" in data) return data.lands ? "blow" : "miss";
  if (FINDS.includes(code)) return PRECIOUS.includes(data.card.kind) ? "treasure" : "card";
  return SOUNDS[/** @type {dungeon.Event["code"]} */ (code)];
}

// What the table screen plays for each event.

/** @type {Partial<Record<explorer.Event["code"], string>>} */
const SOUNDS = {
  called: "card",
  chose: "card",
  bid: "treasure",
  laid: "tile",
  moved: "step",
  prowled: "step",
  fled: "step",
  collected: "treasure",
  robbed: "treasure",
  swapped: "treasure",
  tithed: "treasure",
  hoarded: "treasure",
  special: "spell",
  dark_call: "spell",
  stirred: "spell",
  banished: "spell",
  fame: "victory",
  // Like sounds in a row play once, so fame that wins at once has one fanfare.
  last_round: "victory",
  attacked: "blow",
  captured: "blow",
  drove: "blow",
  appeased: "miss",
  repelled: "miss",
  emptied: "fall",
};

/** @param {explorer.Event} event */
export const soundOf = (event) => SOUNDS[event.code];

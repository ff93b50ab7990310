// The colours of each mood, by day. `dusk` is laid over them at night, from the middle outwards.

/**
 * @typedef {object} Palette
 * @property {[dark: string, light: string]} turf
 * @property {string} earth
 * @property {string} hilltop
 * @property {string} rock
 * @property {string} masonry
 * @property {string} roof
 * @property {string} leaves
 * @property {string[]} flowers
 * @property {string[]} dusk
 * @property {boolean} [isPaved]
 * @property {boolean} [isHeath] whole patches of it are in flower
 */

/** @type {Record<tabletop.views.faces.ScenarioFace["mood"], Palette>} */
export const PALETTES = {
  highland: {
    turf: ["#4c7a36", "#93b04e"],
    earth: "#9c8a5c",
    hilltop: "#d3d47e",
    rock: "#9b8d78",
    masonry: "#cdc4b0",
    roof: "#587094",
    leaves: "#2c5a2e",
    flowers: ["#fff6d8", "#ffd84a", "#f2a0b4"],
    dusk: ["#fff4da", "#e6d6bc", "#6f7391"],
  },
  city: {
    turf: ["#4a6a48", "#748c58"],
    earth: "#868378",
    hilltop: "#bdb796",
    rock: "#8f8b90",
    masonry: "#eadcc2",
    roof: "#c05a38",
    leaves: "#31523a",
    flowers: ["#d84a3a"],
    dusk: ["#d2dff5", "#a4b8dc", "#4f5f88"],
    isPaved: true,
  },
  moor: {
    turf: ["#736f3c", "#bba45a"],
    earth: "#94795c",
    hilltop: "#d6c184",
    rock: "#a8a198",
    masonry: "#c9c6bd",
    roof: "#8a6f3c",
    leaves: "#6b4420",
    flowers: ["#75486a", "#d79ad0", "#a863ad"],
    dusk: ["#fbf1ea", "#d2cdd8", "#5f6c8c"],
    isHeath: true,
  },
};

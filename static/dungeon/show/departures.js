// Who has just left the board, and how. They are shown one party after another.

/** @typedef {import("../scenes.js").Party} Party */
/** @typedef {import("../scenes.js").Told} Told */
/**
 * @typedef {object} Departure
 * @property {Told} event the first of them
 * @property {Party} party as it last was on the board
 * @property {Party["figures"]} figures those who have gone
 * @property {number} tile
 * @property {string[]} winners of the prize
 * @property {number} explored
 * @property {Told} [blow] the one that felled them
 * @property {number} [since] when it began to be shown
 */
/** @typedef {{waiting: Departure[], parties: Party[], heard: number}} Departures */

// In milliseconds: alone, and while another waits.
export const SHOWN_FOR = 9000;
export const HURRIED_TO = 4000;
const MOST_WAITING = 12;
const CODES = ["left", "walked_away", "fell"];

/** @returns {Departures} */
export const noDepartures = () => ({ waiting: [], parties: [], heard: 0 });

/** A trap can fell a party in the move that takes it to a tile, where no view ever shows it.
 * @param {number} tile @param {Told} event @param {number} place @param {Told[]} all */
function tileAfter(tile, { code, data }, place, all) {
  if (code === "travelled") return data.path.at(-1);
  const steps = code === "turned_up" && !data.by_card && all.slice(place).some(isDraw);
  return steps ? data.tile : tile;
}

/** @param {Told} event */
const isDraw = ({ code }) => code === "drew";

/** @param {Told[]} news @param {Party[]} parties @param {import("../scenes.js").Game} game */
function departuresIn(news, parties, game) {
  /** @type {Departure[]} */
  const found = [];
  for (const [place, event] of news.entries()) {
    const isTheirs = (/** @type {{seat: number}} */ one) => one.seat === event.data.seat;
    const party = CODES.includes(event.code) && parties.find((one) => one.figures.some(isTheirs));
    if (!party) continue;
    const [figure] = party.figures.filter(isTheirs);
    const before = news.slice(0, place).filter(({ lane }) => lane === event.lane);
    const blow = before
      .filter(({ code, data }) => code === "struck" && data.lands && data.who === figure.name)
      .at(-1);
    const departure = found.find((one) => one.party === party && one.event.code === event.code) ?? {
      event,
      party,
      figures: [],
      winners: [],
      explored: 0,
      tile: before.reduce(tileAfter, party.tile),
      blow,
    };
    if (!found.includes(departure)) found.push(departure);
    const guest = game.at_gate.find(isTheirs);
    departure.figures.push(figure);
    departure.explored = Math.max(departure.explored, guest?.explored ?? 0);
    if (guest?.won_prize) departure.winners.push(figure.name);
  }
  return found;
}

/**
 * @param {Departures} old
 * @param {import("../scenes.js").Table} table
 * @param {number} now in milliseconds
 * @returns {Departures} the first that waits is the one to show
 */
export function withDepartures(old, { view: { game }, events, past }, now) {
  if (past) return old;
  const news = /** @type {Told[]} */ (events).filter(({ n, fresh }) => fresh && +n > old.heard);
  const waiting = news.some(({ code }) => code === "table.rewound")
    ? []
    : [...old.waiting, ...departuresIn(news, old.parties, game)].slice(0, MOST_WAITING);
  const shownFor = now - (waiting[0]?.since ?? now);
  if (shownFor >= (waiting.length > 1 ? HURRIED_TO : SHOWN_FOR)) waiting.shift();
  if (waiting.length) waiting[0].since ??= now;
  return { waiting, parties: game.parties, heard: Number(events.at(-1)?.n ?? old.heard) };
}

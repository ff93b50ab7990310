// Each party's latest tile, cards and rolls. They are read from the events, so they stay up after
// the move. The connection keeps only a few events, which other parties soon push out, so what
// they told is remembered here.
import { useRef } from "../live/ui.js";

/** @typedef {live.Table<dungeon.View, dungeon.Event>} Table */
/** @typedef {dungeon.View["game"]} Game */
/** @typedef {Game["parties"][number]} Party */
/** @typedef {{code: string, text: string, data: any, lane?: number, n: number | string, fresh: boolean}} Told */
/** @typedef {Told & {move: number}} Rolled `move` is 0 for what happened before the page looked. */
/**
 * @typedef {object} SceneCard
 * @property {number} id
 * @property {{name: string, icon?: string, kind?: string, hits?: number | null, lines?: string[]}} card
 * @property {string} [who]
 * @property {boolean} [dealt]
 * @property {number} [hits]
 * @property {string} [stamp]
 * @property {boolean} [fights]
 */
/**
 * @typedef {object} Scene
 * @property {SceneCard[]} cards
 * @property {Rolled[]} rolls
 * @property {Told[]} tasks what the players must do on a real board
 * @property {number} seen how many of the rolls this player has answered with a tap
 * @property {number} at when it last changed
 * @property {boolean} live whether its encounter is still going on
 * @property {Party} [party] as it last was, for it may have fallen since
 * @property {keyof Game["legend"]} [terrain]
 * @property {number} [tile]
 * @property {string} [ending] in words, if somebody fell, fled or left
 */
/**
 * @typedef {object} Story
 * @property {Map<number, Scene>} scenes by lane
 * @property {Told[]} own the events that concern this seat
 * @property {Rolled[]} lastRolls those of the move in which this seat fell
 * @property {number} moves
 * @property {boolean} tapped
 * @property {Told} [last]
 * @property {Table} [before]
 */

// Where parties take turns, every event is in this lane.
const WHOLE_TABLE = 0;
export const NEW_SCENE = ["turned_up", "travel_roll", "waited", "stopped_on"];
const DEALS = ["drew", "caravan_drew", "ruins_doubled", "found"];
const DEPARTURES = ["fell", "left", "walked_away"];
const BETWEEN_PARTIES = ["invited", "declined", "merged", "theft_failed"];
export const WHOLE_BOARD = ["new_layer", "new_cycle", "silence_began", "silence_ended"];
const OWN_EVENTS_KEPT = 80;
const ROLLS_OF_HISTORY = 2;
const MOST_UNSEEN_ROLLS = 6;

/** @returns {Record<string, string>} */
const stamps = () => ({
  does_not_work: gettext("Not here"),
  foe_beaten: gettext("Beaten"),
  ignored: gettext("Avoided"),
  floated_over: gettext("Avoided"),
  captured: pgettext("a fighter is taken", "Captive"),
  cashed: pgettext("a stamp on a card of money", "Cashed"),
});

/** @returns {Scene} */
const emptyScene = () => ({ cards: [], rolls: [], tasks: [], seen: 0, at: -Infinity, live: false });

/** @returns {Story} */
export const emptyStory = () => ({
  scenes: new Map(),
  own: [],
  lastRolls: [],
  moves: 0,
  tapped: false,
});

/** @param {Game} game */
const ownLane = (game) => (game.in_turns ? WHOLE_TABLE : game.outlook?.party);

/** @param {Story} story @param {number} lane */
function sceneIn(story, lane) {
  const scene = story.scenes.get(lane) ?? emptyScene();
  story.scenes.set(lane, scene);
  return scene;
}

/** @param {Scene} scene @param {Told} event */
function markCard(scene, { code, data }) {
  const shown = scene.cards.find((one) =>
    code === "cashed" ? !one.stamp && one.card.name === data.card.name : one.id === data.id,
  );
  if (!shown) return;
  shown.stamp = stamps()[code] ?? shown.stamp;
  if (code === "foe_hurt") shown.hits = (shown.hits ?? shown.card.hits ?? 0) - data.count;
  if (code === "foe_beaten") shown.hits = 0;
}

/** @param {Story} story @param {Told} event @param {number} now */
function addToScene(story, event, now) {
  const { code, data, fresh, lane = WHOLE_TABLE } = event;
  const isNew = NEW_SCENE.includes(code) && !data.by_card;
  for (const [id, old] of story.scenes) {
    if (code !== "table.rewound" && !(isNew && id === lane)) continue;
    old.live = false;
    story.scenes.delete(id);
  }
  const scene = sceneIn(story, lane);
  if (fresh) scene.at = now;
  if (isNew) Object.assign(scene, { terrain: data.terrain, tile: data.tile });
  if (code === "board_task")
    for (const one of data.task === "shuffle" ? story.scenes.values() : [scene])
      one.tasks = [...one.tasks.filter(({ text }) => text !== event.text), event];
  if (DEALS.includes(code))
    scene.cards.push({ id: data.id, card: data.card, who: data.who, dealt: fresh });
  if (code === "stole") {
    const id = -1 - scene.cards.length;
    scene.cards.push({ id, card: data.card, dealt: fresh, stamp: gettext("Stolen") });
  }
  if ("die" in data || "lands" in data) {
    if (story.tapped && story.before && lane === ownLane(story.before.view.game)) {
      scene.seen = scene.rolls.length;
      story.tapped = false;
    }
    const move = fresh ? story.moves : 0;
    // Somebody has fallen, and the rest fight on.
    if (scene.rolls.at(-1)?.move !== move) scene.ending = undefined;
    scene.rolls.push({ ...event, move });
  }
  if (code === "retreated" || DEPARTURES.includes(code)) scene.ending = event.text;
  markCard(scene, event);
}

/** A typed die, tile or card may have been taken back. The view then says what still stands.
 * @param {Scene} scene */
function forget(scene) {
  Object.assign(scene, emptyScene(), { at: scene.at, terrain: undefined, ending: undefined });
}

/** The view has the last word, since events may have been missed or taken back.
 * @param {Story} story @param {Game} game */
function followView(story, game) {
  for (const [lane, scene] of story.scenes) {
    const hasGone = lane !== WHOLE_TABLE && !game.parties.some((party) => party.id === lane);
    // An empty board still shows how the last party ended.
    if (hasGone && game.parties.length) story.scenes.delete(lane);
    scene.live = false;
    for (const shown of scene.cards) shown.fights = false;
  }
  for (const party of game.parties.filter((one) => !game.in_turns || one.id === game.turn_of)) {
    const scene = sceneIn(story, game.in_turns ? WHOLE_TABLE : party.id);
    Object.assign(scene, { party, live: party.encounter.length > 0 });
    if (scene.live) scene.tile = party.tile;
    for (const { id, card, fate, hits, seat } of party.encounter) {
      const who = party.figures.find((figure) => figure.seat === seat)?.name;
      const shown = scene.cards.find((one) => one.id === id) ?? { id, card };
      // With no event to stamp it, a monster that is gone would look alive.
      const isGone = fate === "done" && card.kind === "monster";
      if (!scene.cards.includes(shown) && !isGone) scene.cards.push(shown);
      if (fate === "fighting") Object.assign(shown, { hits, who, fights: true, stamp: undefined });
      if (fate === "unplayed") shown.stamp = undefined;
      if (fate === "beaten") shown.stamp = stamps().foe_beaten;
    }
  }
}

/** @param {Told[]} events @param {dungeon.View[]} views the present one, and the one before */
function ownEvents(events, views) {
  const { game, seat } = views[0];
  const left = events.filter(({ code, data }) => DEPARTURES.includes(code) && data.seat === seat);
  const lanes = [...views.map((view) => ownLane(view.game)), ...left.map(({ lane }) => lane)];
  const party = game.parties.find(({ id }) => id === game.outlook?.party);
  const names = party?.figures.map((figure) => figure.name) ?? [];
  /** @param {Told} event of another party's lane */
  const reachesUs = ({ code, data }) => {
    if (BETWEEN_PARTIES.includes(code))
      return names.includes(data.who) || names.includes(data.other);
    if (code === "araumycos_spread") return data.tiles.includes(party?.tile);
    // Only the two parties are ever told that they are too rich to merge.
    return code === "merge_too_rich" || WHOLE_BOARD.includes(code);
  };
  return events.filter((event) => {
    if (game.in_turns) return true;
    if (event.code === "table.undone") return names.includes(event.data.who);
    return event.lane ? lanes.includes(event.lane) || reachesUs(event) : event.code !== "arrived";
  });
}

/**
 * @param {Story} old
 * @param {Table} table
 * @param {number} now in milliseconds
 * @returns {Story} the same one, brought up to date, or a new one if the page has started afresh
 */
export function withNews(old, table, now) {
  const { view, pending } = table;
  const events = /** @type {Told[]} */ (table.events);
  const known = old.last ? events.indexOf(old.last) + 1 : 0;
  const goesOn = !table.past && (known > 0 || (events[0]?.fresh ?? !old.last));
  const story = goesOn ? old : emptyStory();
  const news = events.slice(known);
  story.moves += 1;
  for (const event of news) {
    addToScene(story, event, now);
    if (event.code === "table.undone" && (view.game.refereed || view.table?.real_dice))
      forget(sceneIn(story, event.lane ?? WHOLE_TABLE));
    if (event.code !== "fell" || event.data.seat !== view.seat) continue;
    const rolls = latestRolls(sceneIn(story, event.lane ?? WHOLE_TABLE));
    story.lastRolls = rolls.filter((roll) => roll.move === (event.fresh ? story.moves : 0));
  }
  const own = ownEvents(news, [view, story.before?.view ?? view]);
  story.own = [...story.own, ...own].slice(-OWN_EVENTS_KEPT);

  // A phone that wakes to the same question has missed nothing of its own party.
  const lane = ownLane(view.game);
  if (!goesOn && view.asked && old.before?.view.prompt === view.prompt && lane) {
    story.scenes.set(lane, sceneIn(old, lane));
    story.own = old.own;
  }
  followView(story, view.game);
  story.tapped ||= Boolean(pending) && pending !== story.before?.pending;
  return Object.assign(story, { last: events.at(-1), before: table });
}

/** @param {Table} table @returns {Story} */
export function useStory(table) {
  const story = useRef(emptyStory());
  story.current = withNews(story.current, table, performance.now());
  return story.current;
}

/** A seat's own, or for an onlooker that of the only party, or else the last to change.
 * @param {Story} story @param {Game} game @returns {Scene} */
export function mainScene(story, game) {
  const lane = ownLane(game) ?? game.parties[0]?.id;
  if (lane !== undefined) return sceneIn(story, lane);
  const played = [...story.scenes].filter(([id]) => id !== WHOLE_TABLE).map(([, scene]) => scene);
  return played.reduce((one, other) => (other.at >= one.at ? other : one), emptyScene());
}

/** Every die of the last move that rolled any. @param {Scene} scene */
export function latestRolls({ rolls }) {
  const move = rolls.at(-1)?.move;
  if (move) return rolls.filter((roll) => roll.move === move);
  return rolls.slice(rolls.slice(-ROLLS_OF_HISTORY).every(isBlow) ? -ROLLS_OF_HISTORY : -1);
}

/** For a phone: also the companions' rolls since its player last tapped. @param {Scene} scene */
export function unseenRolls(scene) {
  const latest = latestRolls(scene);
  const unseen = scene.rolls.slice(scene.seen).filter((roll) => roll.move);
  return unseen.length > latest.length
    ? unseen.slice(-Math.max(MOST_UNSEEN_ROLLS, latest.length))
    : latest;
}

/** @param {Told} roll */
export const isBlow = (roll) => "lands" in roll.data;

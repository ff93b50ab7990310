// What a phone's camera looks at: the fight in hand, a close-up that the player asked for, or all the models.
import { gettext, html, useRef } from "../live/ui.js";
import { INCH, drawn } from "./lengths.js";

// In inches: the room round the models, and the least that is shown.
const WIDE = { margin: 5, narrowest: 12 };
const CLOSE_UP = { margin: 6.5, narrowest: 13 };
const FIGHT = { margin: 2.4, narrowest: 6 };
const MOST_OF_THE_FIELD = 0.85;

const longestSide = (box) => Math.max(...box.map(([least, most]) => most - least));

function fightInHand({ view: { game }, events }, aim) {
  if (game.phase !== "fight" || !game.playing) return [];
  if (game.stage === "fights") return aim.fight ?? game.fights.flatMap((fight) => fight.models);
  const latest = events.findLast((event) => event.code === "clashed")?.data.ids;
  return game.stage === "clash" || !latest ? game.subjects : latest;
}

// A shot is kept still until its subject or the phase changes, so that nothing slides from under a thumb.
export function useShot(table, aim, whole, turn, { isOnAPhone, isCloseUp }) {
  const { game } = table.view;
  const kept = useRef({}).current;
  if (aim.model && !aim.isCarried) kept.followed = aim.model.id;
  const all = Object.values(game.models);
  const own = all.filter((model) => model.side === game.my_side);
  const fight = isOnAPhone ? fightInHand(table, aim) : [];
  const moment = [game.round, game.phase, isCloseUp && kept.followed, fight].join(" ");
  if (kept.moment !== moment) {
    const fighters = all.filter((model) => fight.includes(model.id));
    const followed = isCloseUp && (game.models[kept.followed] ?? own[0]);
    const [models, { margin, narrowest }] = fighters.length ? [fighters, FIGHT] : followed ? [[followed], CLOSE_UP] : [all, WIDE];
    const points = models.map((model) => drawn(turn(model.at)));
    const around = (axis) => [Math.max(whole[axis][0], Math.min(...points.map((p) => p[axis])) - INCH * margin), Math.min(whole[axis][1], Math.max(...points.map((p) => p[axis])) + INCH * margin)];
    const box = [0, 1].map(around);
    const isWorthCropping = isOnAPhone && game.playing && (game.round > 0 || isCloseUp) && points.length > 0 && longestSide(box) < MOST_OF_THE_FIELD * longestSide(whole);
    Object.assign(kept, { moment, shot: { box: isWorthCropping ? box : whole, narrowest: INCH * narrowest } });
  }
  return [kept.shot, moment];
}

export const Magnifier = ({ isCloseUp, onTap }) => html`
  <button class="round magnifier" aria-label=${gettext("Close-up")} aria-pressed=${isCloseUp} onClick=${onTap}>
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><circle cx="10" cy="10" r="7.5" /><path d="M16 16l6 6M6.5 10h7${isCloseUp ? "" : "M10 6.5v7"}" /></svg>
  </button>
`;

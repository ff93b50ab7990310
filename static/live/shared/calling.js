// Whom the shared device calls next, and how long it lets its holder keep it.

// After a player's last move, for them to see what came of it.
const BEFORE_COVERING = 3500;
const BEFORE_FOLLOWING = 900;
// After a touch that shows that they are still looking.
export const STILL_LOOKING = 15000;
// With no touch for so long, the holder is taken to have put the device down.
export const LEFT_ALONE = 60000;

/** @typedef {waystation.tables.realtime.protocol.Sharer} Player */

/**
 * The holder's companions come first, and then whoever has not had the device for longest.
 * @param {Player[]} players @param {number[]} recent seats, the latest holder last
 * @param {number} [holder]
 */
export function nextOf(players, recent, holder) {
  const mark = players.find(({ seat }) => seat === (holder ?? recent.at(-1)))?.mark ?? -1;
  const waiting = players.filter((one) => one.asked && one.seat !== holder);
  waiting.sort((one, other) => recent.indexOf(one.seat) - recent.indexOf(other.seat));
  return waiting.find((one) => one.mark === mark) ?? waiting[0];
}

/**
 * The seats that have come into play between two lists, and those that have gone out of it.
 * @param {Player[]} before @param {Player[]} now
 */
export function changesOfPlay(before, now) {
  /** @param {boolean} plays */
  const whoNow = (plays) =>
    now
      .filter(({ mark }) => (mark !== null) === plays)
      .filter(({ seat }) =>
        before.some((old) => old.seat === seat && (old.mark === null) === plays),
      )
      .map(({ seat }) => seat);
  return { begun: whoNow(true), ended: whoNow(false) };
}

/**
 * How long a holder who has nothing to answer keeps the device, or false if nobody else needs it.
 * @param {object} moment
 * @param {Player} moment.holder
 * @param {Player[]} moment.players
 * @param {boolean} moment.hasSecrets
 * @param {boolean} moment.hasMovedOn whether play has, since they took it
 * @param {{needsCover: boolean}} [moment.waiting] somebody else on it who must act
 */
export function timeToKeep({ holder, players, hasSecrets, hasMovedOn, waiting }) {
  const hasRival = players.some(({ mark }) => mark !== null && mark !== holder.mark);
  if (!waiting && !(hasSecrets && hasRival)) return false;
  // They have taken it to look, or are getting ready, or are reading how it ended.
  if (!hasMovedOn || holder.mark === null) return LEFT_ALONE;
  return waiting?.needsCover === false ? BEFORE_FOLLOWING : BEFORE_COVERING;
}

// Who holds the shared device, who should have it next, and when it lets go by itself.
import { useEffect, useLayoutEffect, useRef, useState } from "../ui.js";
import { changesOfPlay, LEFT_ALONE, nextOf, STILL_LOOKING, timeToKeep } from "./calling.js";
import { useTimer } from "./timers.js";

// A seat that opened any later might open in front of somebody else.
const OPENS_WITHIN = 10000;
// Somebody who need not act may never come, and must not hide whose move it is.
const CALL_LASTS = 20000;
const ENDING_IS_NEWS_FOR = 120000;

/** @typedef {waystation.tables.realtime.protocol.Sharer} Player */
/** @typedef {{view: live.View | null, events: live.Table["events"], online: boolean, pending: unknown, goodbye: unknown}} State */
/** @typedef {{seat: number, undoes?: boolean}} Held */
/**
 * @typedef {object} Holding
 * @property {Player[]} players
 * @property {boolean} hasSecrets
 * @property {boolean} isOnline
 * @property {boolean} isHeld whether a seat is open, or is being opened
 * @property {Player} [holder]
 * @property {Player} [next] who is called to take it, or is being waited for
 * @property {Player} [undoer] the last holder, if they can still take back their move
 * @property {boolean} isDone whether the holder has nothing to answer
 * @property {boolean} isBusy whether a move of theirs is on its way
 * @property {number[]} trusting the seats whose companions may see all that they see
 * @property {(seat: number, trusts: boolean) => void} setTrust
 * @property {(seat: number, undoes?: boolean) => void} open for a player who has said who they are
 * @property {(player?: Player) => void} passTo
 */

/** @param {State | undefined} state @returns {Player[]} */
const playersOf = (state) => state?.view?.table.sharing?.players ?? [];

/** @param {number[]} seats @param {number[]} others */
const without = (seats, others) => seats.filter((seat) => !others.includes(seat));

/** @param {boolean} isWanted @param {() => void} cover */
function useCoverWhenLeft(isWanted, cover) {
  useTimer(isWanted && LEFT_ALONE, cover, [], LEFT_ALONE);
  useLayoutEffect(() => {
    if (!isWanted) return undefined;
    const listening = new AbortController();
    const until = { signal: listening.signal, capture: true };
    addEventListener("pagehide", cover, until);
    document.addEventListener("visibilitychange", cover, until);
    return () => listening.abort();
  }, [isWanted]);
}

/**
 * It is called before the page is painted.
 * @param {Player[]} players @param {(changes: ReturnType<typeof changesOfPlay>) => void} onChange
 */
function useChangesOfPlay(players, onChange) {
  const before = useRef(players);
  useLayoutEffect(() => {
    const changes = changesOfPlay(before.current, players);
    before.current = players;
    if (changes.begun.length || changes.ended.length) onChange(changes);
  });
}

/**
 * Whether play has moved on since the holder took the device.
 * @param {State | undefined} table @param {State | undefined} own @param {Held | null} held
 */
function useHasMovedOn(table, own, held) {
  const [movedOnFor, setMovedOnFor] = useState(null);
  const asked = playersOf(table).filter((one) => one.asked);
  useEffect(() => setMovedOnFor(held), [asked.map((one) => one.seat).join()]);
  useEffect(() => void (own?.pending && setMovedOnFor(held)), [own?.pending]);
  return held !== null && movedOnFor === held;
}

/**
 * Somebody to whom the device is being passed. The call ends with their question, if they had one.
 * @param {Player[]} players as everybody may see them
 * @returns {[Player | undefined, (seat?: number) => void]}
 */
function useCall(players) {
  const [call, setCall] = useState(null);
  const called = players.find(({ seat }) => seat === call?.seat);
  const hasLapsed = Boolean(call?.asked && !called?.asked);
  useEffect(() => void (hasLapsed && setCall(null)), [hasLapsed]);
  useTimer(Boolean(call && !call.asked) && CALL_LASTS, () => setCall(null), [call]);
  return [
    hasLapsed ? undefined : called,
    (seat) => setCall(players.find((one) => one.seat === seat) ?? null),
  ];
}

/**
 * @param {State | undefined} table what everybody may see
 * @param {{state: State, connection: {command(verb: string, args: object): void}} | null} own
 * @param {Held | null} held @param {(held: Held | null) => void} setHeld
 * @param {{isInASheet: boolean, isForCrew: boolean}} where
 * @returns {Holding}
 */
export function useHolder(table, own, held, setHeld, { isInASheet, isForCrew }) {
  const [called, call] = useCall(playersOf(table));
  const [trusting, setTrusting] = useState(/** @type {number[]} */ ([]));
  // Their game ended while somebody else had the device, and they have yet to see how.
  const [untold, setUntold] = useState(/** @type {number[]} */ ([]));
  const recent = useRef([]);
  const view = own?.state.view;
  const sharing = view?.table.sharing ?? table?.view?.table.sharing;
  const { players = [], has_secrets: hasSecrets = true } = sharing ?? {};
  const holder = view ? players.find(({ seat }) => seat === held?.seat) : undefined;
  const waiting = nextOf(players, recent.current, held?.seat);
  const toTell = players.find(({ seat, mark }) => mark === null && untold.includes(seat));
  const next = (!held && called) || waiting || toTell;
  const last = recent.current.at(held ? -2 : -1);
  const undoer = players.find(({ seat, may_undo }) => seat === last && may_undo);
  const isBusy = Boolean(own?.state.pending);
  const isDone = !view?.asked;
  const cover = () => setHeld(null);

  /** @type {Holding["open"]} */
  const open = (seat, undoes) => {
    recent.current = [...recent.current.filter((/** @type {number} */ one) => one !== seat), seat];
    call();
    setUntold(without(untold, [seat]));
    setHeld({ seat, undoes });
  };
  /** @param {Player} player */
  const needsCover = ({ seat, mark }) =>
    hasSecrets && !(mark !== null && mark === holder?.mark && trusting.includes(seat));
  /** @type {Holding["passTo"]} */
  const passTo = (player) => {
    if (player && !needsCover(player)) return open(player.seat);
    call(player?.seat);
    cover();
  };

  const hasLostIt = Boolean(own?.state.goodbye || table?.goodbye || (view && !holder));
  useEffect(() => void (hasLostIt && cover()), [hasLostIt]);
  useEffect(() => {
    if (view && held?.undoes) own?.connection.command("undo", {});
  }, [Boolean(view), held]);

  // Everybody watches a game begin, so even its first holder is asked before a hand is shown.
  useChangesOfPlay(playersOf(own?.state), ({ begun }) => {
    const isOwnDoing = isBusy && begun.length === 1;
    if (hasSecrets && held && begun.includes(held.seat) && players.length > 1 && !isOwnDoing)
      cover();
  });
  useChangesOfPlay(playersOf(table), ({ ended }) => {
    // Their next party may be of strangers.
    setTrusting(without(trusting, ended));
    if (!isForCrew) setUntold(without([...untold, ...ended], held ? [held.seat] : []));
  });
  useTimer(untold.length > 0 && ENDING_IS_NEWS_FOR, () => setUntold([]), [untold.join()]);

  const hasMovedOn = useHasMovedOn(table, own?.state, held);
  /** @type {number | false} */
  let delay = !held && !hasSecrets && Boolean(waiting) && 0;
  if (holder && isDone) {
    const awaited = waiting && { needsCover: needsCover(waiting) };
    delay = timeToKeep({ holder, players, hasSecrets, hasMovedOn, waiting: awaited });
  }
  const afterATouch = Math.max(delay || 0, STILL_LOOKING);
  const passOn = () => passTo(waiting);
  useTimer(!isBusy && !isInASheet && delay, passOn, [waiting?.seat, held], afterATouch);
  useTimer(hasSecrets && Boolean(held) && !view && OPENS_WITHIN, cover, [held]);
  useCoverWhenLeft(hasSecrets && Boolean(held), cover);

  /** @type {Holding["setTrust"]} */
  const setTrust = (seat, trusts) =>
    setTrusting([...without(trusting, [seat]), ...(trusts ? [seat] : [])]);
  const [isOnline, isHeld] = [Boolean(table?.online), Boolean(held)];
  const facts = { players, hasSecrets, isOnline, isHeld, holder, next, isDone, isBusy, trusting };
  return { ...facts, undoer, setTrust, open, passTo };
}

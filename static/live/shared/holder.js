// Who holds the shared device, who should have it next, and when it lets go by itself.
import { useEffect, useRef, useState } from "../ui.js";

// After a player's last move, for them to see what came of it.
const BEFORE_PASSING = 3500;
const BEFORE_FOLLOWING = 900;
// Secrets are covered when nobody has touched the device for so long.
const LEFT_ALONE = 60000;

/** @typedef {waystation.tables.realtime.protocol.Sharer} Player */
/** @typedef {{view: live.View | null, events: live.Table["events"], pending: unknown, goodbye: unknown}} State */
/** @typedef {{seat: number, undoes?: boolean}} Held */
/**
 * @typedef {object} Holding
 * @property {Player[]} players
 * @property {boolean} hasSecrets
 * @property {Player} [holder]
 * @property {Player} [next] who is called to take it, or is being waited for
 * @property {boolean} isDone whether the holder has nothing to answer
 * @property {boolean} isBusy whether a move of theirs is on its way
 * @property {number[]} trusting the seats whose companions may see all that they see
 * @property {(seat: number, trusts: boolean) => void} setTrust
 * @property {(seat: number, undoes?: boolean) => void} open for a player who has said who they are
 * @property {(player?: Player) => void} passTo
 */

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

/** @param {number | false} delay @param {() => void} then @param {unknown[]} restarts */
function useTimer(delay, then, restarts) {
  const latest = useRef(then);
  latest.current = then;
  useEffect(() => {
    if (delay === false) return undefined;
    const timer = setTimeout(() => latest.current(), delay);
    return () => clearTimeout(timer);
  }, [delay, ...restarts]);
}

/** @param {boolean} isWanted @param {() => void} cover */
function useCoverWhenLeft(isWanted, cover) {
  useEffect(() => {
    if (!isWanted) return undefined;
    let timer = setTimeout(cover, LEFT_ALONE);
    const touched = () => {
      clearTimeout(timer);
      timer = setTimeout(cover, LEFT_ALONE);
    };
    const listening = new AbortController();
    const until = { signal: listening.signal, capture: true };
    addEventListener("pointerdown", touched, until);
    addEventListener("keydown", touched, until);
    addEventListener("pagehide", cover, until);
    document.addEventListener("visibilitychange", cover, until);
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [isWanted]);
}

/**
 * Whether play has moved on since the holder last touched the device to look at something.
 * @param {State | undefined} table @param {State | undefined} own @param {Held | null} held
 */
function useHasMovedOn(table, own, held) {
  const [movedOnFor, setMovedOnFor] = useState(null);
  const asked = table?.view?.table.sharing?.players.filter((one) => one.asked);
  useEffect(() => setMovedOnFor(held), [asked?.map((one) => one.seat).join()]);
  useEffect(() => void (own?.pending && setMovedOnFor(held)), [own?.pending]);
  useEffect(() => {
    const looked = () => setMovedOnFor(null);
    addEventListener("pointerdown", looked, true);
    return () => removeEventListener("pointerdown", looked, true);
  }, []);
  return held !== null && movedOnFor === held;
}

/**
 * @param {State | undefined} table what everybody may see
 * @param {{state: State, connection: {command(verb: string, args: object): void}} | null} own
 * @param {Held | null} held @param {(held: Held | null) => void} setHeld
 * @param {boolean} isInASheet
 * @returns {Holding}
 */
export function useHolder(table, own, held, setHeld, isInASheet) {
  const [called, setCalled] = useState(null);
  const [trusting, setTrusting] = useState([]);
  const recent = useRef([]);
  const view = own?.state.view;
  const sharing = view?.table.sharing ?? table?.view?.table.sharing;
  const { players = [], has_secrets: hasSecrets = true } = sharing ?? {};
  const holder = view ? players.find(({ seat }) => seat === held?.seat) : undefined;
  const waiting = nextOf(players, recent.current, held?.seat);
  const next = (!held && players.find(({ seat }) => seat === called)) || waiting;
  const isBusy = Boolean(own?.state.pending);
  const isDone = !view?.asked;

  /** @type {Holding["open"]} */
  const open = (seat, undoes) => {
    recent.current = [...recent.current.filter((/** @type {number} */ one) => one !== seat), seat];
    setCalled(null);
    setHeld({ seat, undoes });
  };
  /** @param {Player} player */
  const needsNoCover = ({ seat, mark }) =>
    !hasSecrets || (mark !== null && mark === holder?.mark && trusting.includes(seat));
  /** @type {Holding["passTo"]} */
  const passTo = (player) => {
    if (player && needsNoCover(player)) return open(player.seat);
    setCalled(player?.seat ?? null);
    setHeld(null);
  };

  const hasLostIt = Boolean(own?.state.goodbye || table?.goodbye || (view && !holder));
  useEffect(() => void (hasLostIt && setHeld(null)), [hasLostIt]);
  useEffect(() => {
    if (view && held?.undoes) own?.connection.command("undo", {});
  }, [Boolean(view), held]);
  // Somebody who was called, and never came, must not hide whose move it is now.
  useEffect(() => void (!held && called && waiting && setCalled(null)), [table?.view?.status]);

  // Somebody who is not in play is getting ready, or reading how it ended, and is not hurried.
  const isOver = useHasMovedOn(table, own?.state, held) && isDone && holder?.mark != null;
  const shouldPass = waiting && !isBusy && !isInASheet && (held ? isOver : !hasSecrets);
  const delay = waiting && needsNoCover(waiting) ? BEFORE_FOLLOWING : BEFORE_PASSING;
  useTimer(shouldPass ? (held ? delay : 0) : false, () => passTo(waiting), [waiting?.seat, held]);
  useCoverWhenLeft(hasSecrets && Boolean(held), () => setHeld(null));

  /** @type {Holding["setTrust"]} */
  const setTrust = (seat, trusts) =>
    setTrusting([
      ...trusting.filter((/** @type {number} */ one) => one !== seat),
      ...(trusts ? [seat] : []),
    ]);
  return { players, hasSecrets, holder, next, isDone, isBusy, trusting, setTrust, open, passTo };
}

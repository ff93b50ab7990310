// When a seat's phone rings: as its game begins, when it is asked after a wait, and at a request.
import { calm, expectAlert, isLooking, markTitle, ring } from "./alerts.js";
import { isHandedOver } from "./handed-over.js";

// Anything shorter is the back and forth of a game, which its players are watching.
const REAL_WAIT = 8000;
// So that nobody can keep another's phone ringing by asking again and again.
const BETWEEN_REQUESTS = 30000;

/** @typedef {live.View<{playing?: boolean, played_by_bot?: boolean, sitters?: {seat: number, ready: boolean, bot?: boolean}[]}>} View */
/** @typedef {{view: View | null, pending?: unknown, goodbye?: unknown}} State */

/**
 * @param {(view: View) => string} requestIn in words, what another player wants of this seat
 *   besides its own move, or nothing
 * @returns {(state: State) => void} to be called with each new state of the connection
 */
export function seatAlerts(requestIn = () => "") {
  let before = { asked: false, playing: false, queued: false, request: "" };
  let requestRungAt = Number.NEGATIVE_INFINITY;
  /** @type {number | null} */
  let waitingSince = null;
  return (state) => {
    const view = state.goodbye ? null : state.view;
    const asked = Boolean(view?.asked && !view.table.paused_at && !isHandedOver(view));
    const playing = Boolean(view?.game?.playing);
    const ready = Boolean(view?.game?.sitters?.some((one) => one.seat === view.seat && one.ready));
    // The wall clock, because the other one stops while a phone sleeps.
    const hasWaited = waitingSince !== null && Date.now() - waitingSince >= REAL_WAIT;
    const hasBegun = before.queued && playing && !ready;
    const request = view ? requestIn(view) : "";
    if (before.request && !request) calm();
    if (hasBegun) {
      if (!isLooking()) ring(gettext("Your game begins!"), "call");
    } else if (request && request !== before.request) {
      const deservesSound =
        !isLooking() && Math.abs(Date.now() - requestRungAt) >= BETWEEN_REQUESTS;
      if (deservesSound) requestRungAt = Date.now();
      (deservesSound ? ring : markTitle)(request);
    } else if (asked && !before.asked) {
      const deservesSound = document.hidden || (hasWaited && !isLooking());
      (deservesSound ? ring : markTitle)(gettext("Your move!"));
    } else if (!view || (before.asked && !asked) || (before.playing && !playing)) calm();
    if (asked || !view) waitingSince = null;
    else if (hasBegun || state.pending || waitingSince === null) waitingSince = Date.now();
    before = { asked, playing, queued: ready && !playing, request };
    expectAlert(Boolean(view && !asked && !view.table.closed));
  };
}

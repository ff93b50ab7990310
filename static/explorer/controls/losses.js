// What has been taken from a screen stays in sight, though the log moves on or the draft hides it.
import { since } from "../../live/beats.js";
import { useRef } from "../../live/ui.js";

const MOST_SHOWN = 2;

/**
 * The attacks on this player, and their thefts either way, since their last move.
 * @param {live.Table<explorer.View, explorer.Event>} table
 */
export function useLosses({ events, pending, view }) {
  const seenUpTo = useRef(0);
  // Only as a move is sent, since its own events may come while it is still pending.
  const wasPending = useRef(false);
  if (pending && !wasPending.current) seenUpTo.current = Number(events.at(-1)?.n ?? 0);
  wasPending.current = Boolean(pending);
  /** @type {typeof events} */
  const standing = since(events, ["began", "table.rewound"]);
  return standing
    .filter((event) => event.fresh && Number(event.n) > seenUpTo.current)
    .filter(
      ({ code, data }) => code === "stole" || (code === "attacked" && data.seat === view.seat),
    )
    .slice(-MOST_SHOWN);
}

// All rivals answer a bid at once, so another's bid can raise the price under a thumb.
import { useEffect, useRef, useState } from "../../live/ui.js";

const MILLISECONDS_TO_NOTICE = 1000;

/**
 * Whether the bid has changed too recently for a tap to be meant for it.
 * @param {number | undefined} bid the one that this player is asked to outbid, if any
 */
export function useJustRaised(bid) {
  const noticed = useRef(bid);
  const [, redraw] = useState({});
  if (!bid || !noticed.current) noticed.current = bid;
  useEffect(() => {
    if (noticed.current === bid) return undefined;
    const timer = setTimeout(() => {
      noticed.current = bid;
      redraw({});
    }, MILLISECONDS_TO_NOTICE);
    return () => clearTimeout(timer);
  }, [bid]);
  return noticed.current !== bid;
}

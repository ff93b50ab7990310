// A button that ends a turn can appear where a finger has just tapped something else.
import { OfferButton } from "../../live/offers.js";
import { html, useEffect, useState } from "../../live/ui.js";

const MILLISECONDS_TO_NOTICE = 600;

/**
 * It takes no tap until it has been in sight for a moment.
 * @param {{table: live.Table, offer: live.Offer, kind?: string | false}} props
 */
export function EndingButton({ table, offer, kind }) {
  const [isNew, setNew] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setNew(false), MILLISECONDS_TO_NOTICE);
    return () => clearTimeout(timer);
  }, []);
  return html`<${OfferButton} table=${{ ...table, busy: table.busy || isNew }} offer=${offer} kind=${kind} />`;
}

// The button that ends a player's part of a phase, or gives their word on who has won.
import { OfferButton } from "../../live/offers.js";
import { classes, html, useEffect, useState } from "../../live/ui.js";

// A tap that comes sooner than this was meant for whatever was there before.
const MILLISECONDS_DEAF = 600;

/** @param {{table: live.Table<tabletop.View>, offer: live.Offer, kind?: string, label?: unknown}} props */
export function EndButton({ table, offer, kind, label }) {
  const { round, phase, stage } = table.view.game;
  // The goal is asked about again at once, and its answers may then change places.
  const asking = offer.verb === "goal" ? table.view.prompt : "";
  const moment = `${round} ${phase} ${stage} ${asking}`;
  const [readyFor, setReadyFor] = useState(null);
  useEffect(() => {
    const timer = setTimeout(() => setReadyFor(moment), MILLISECONDS_DEAF);
    return () => clearTimeout(timer);
  }, [moment]);
  const waiting = { ...table, busy: table.busy || readyFor !== moment };
  return html`<${OfferButton} table=${waiting} offer=${offer} label=${label} kind=${classes("ends", kind)} />`;
}

// One device for several players. It shows the table screen, or one seat's page.
// A seat has a socket of its own, which is open only while its player holds the device.
import { Connection, socketUrl } from "../connection.js";
import { Recovery } from "../recovery.js";
import { soundsOfEvents } from "../sound/events.js";
import { classes, html, page, useEffect, useLayoutEffect, useRef, useState } from "../ui.js";
import { Bar } from "./bar.js";
import { Cover } from "./cover.js";
import { useHolder } from "./holder.js";
import { HoldersSheet, SittingSheet, useScanner } from "./seating.js";
import { useIsSettled } from "./timers.js";

/** @typedef {import("./holder.js").State} State */

const isForCrew = Boolean(page?.dataset.crew);

/**
 * @param {string | null} url
 * @returns {{connection: Connection, state: State} | null} nothing of an earlier address
 */
function useConnection(url) {
  const [, redraw] = useState(null);
  const opened = useRef(null);
  useLayoutEffect(() => {
    if (!url) return undefined;
    const connection = new Connection(url, () => redraw({}));
    opened.current = connection;
    return () => {
      connection.close();
      opened.current = null;
    };
  }, [url]);
  const connection = opened.current;
  return connection?.url === url ? { connection, state: connection.state } : null;
}

/** @param {{byRole: Record<string, any>, Live: unknown}} props */
export function SharedDevice({ byRole, Live }) {
  const [held, setHeld] = useState(null);
  const [sheet, setSheet] = useState(null);
  const [playSounds] = useState(() => soundsOfEvents(byRole.screen?.soundOf));
  const table = useConnection(socketUrl(isForCrew ? "crew" : "shared"));
  const own = useConnection(held && socketUrl(isForCrew ? "proxy" : "shared", held.seat));
  const holding = useHolder(table?.state, own, held, setHeld, {
    isInASheet: Boolean(sheet),
    isForCrew,
  });
  const isSettled = useIsSettled(own?.state.view && held);
  const close = () => setSheet(null);
  useScanner(!isForCrew && !held && !sheet, holding.open, (error) =>
    setSheet({ kind: "sit", error }),
  );
  useEffect(() => playSounds(table?.state.events ?? []), [table?.state.events]);
  useEffect(() => setSheet((/** @type {any} */ now) => (now?.kind === "own" ? null : now)), [held]);
  if (!table) return null;

  const { view, goodbye } = table.state;
  if (!view || goodbye) return html`<${Live} ...${table} />`;

  const shown = held ? own : table;
  const Game = byRole[held ? "seat" : "screen"] ?? (() => null);
  const refresh = () => shown?.connection.post({ type: "refresh" });
  const sit = () => {
    if (holding.hasSecrets) holding.passTo();
    setSheet({ kind: "sit" });
  };
  const onSit = !isForCrew && !view.table.closed && sit;
  return html`
    <${Bar} holding=${holding} onSit=${onSit} onOwnName=${!isForCrew && (() => setSheet({ kind: "own" }))} />
    <div key=${held?.seat ?? 0} class=${classes("shown", held ? "for-one" : "for-all", !isSettled && "arriving", held && sheet && holding.hasSecrets && "veiled")}>
      ${shown && !shown.state.goodbye && html`<${Recovery} shown=${shown.state.view} refresh=${refresh}><${Live} Game=${Game} ...${shown} /><//>`}
    </div>
    ${!held && !view.table.closed && html`<${Cover} holding=${holding} onSit=${onSit} />`}
    ${sheet?.kind === "sit" && html`<${SittingSheet} error=${sheet.error} onSeated=${holding.open} onClose=${close} />`}
    ${sheet?.kind === "own" && holding.holder && html`<${HoldersSheet} holding=${holding} player=${holding.holder} onClose=${close} />`}
  `;
}

// The table screen's buttons for sound and for full screen.
import { soundLabel } from "../alerts.js";
import { isSoundOn, needsTap, setSound } from "../chimes.js";
import { Icon } from "../parts.js";
import { classes, gettext, html, page, useEffect, useState } from "../ui.js";

/** @param {string[]} names of the document's events */
function useRedrawOn(names) {
  const [, redraw] = useState(null);
  useEffect(() => {
    const again = () => redraw({});
    for (const name of names) document.addEventListener(name, again);
    return () => {
      for (const name of names) document.removeEventListener(name, again);
    };
  }, []);
}

/** A browser is silent until its page has been tapped, so the first tap here only wakes it. */
export function MuteButton() {
  useRedrawOn(["click"]);
  if (page?.dataset.replay) return null;
  const isAsleep = needsTap();
  return html`
    <button class=${classes("quiet round", isAsleep && "needs-tap")} aria-label=${isAsleep ? gettext("Turn the sound on") : soundLabel()}
      onClick=${() => setSound(isAsleep || !isSoundOn())}>
      <${Icon} name=${isSoundOn() && !isAsleep ? "speaker" : "speaker-off"} />
    </button>
  `;
}

export function FullScreenButton() {
  useRedrawOn(["fullscreenchange"]);
  /* eslint-disable features/tscompat -- Where there is no full screen, there is no button. */
  if (!document.fullscreenEnabled) return null;
  const isFull = Boolean(document.fullscreenElement);
  const change = () =>
    isFull ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  /* eslint-enable features/tscompat */
  return html`
    <button class="quiet round full-screen" aria-label=${isFull ? gettext("Leave full screen") : gettext("Full screen")} onClick=${change}>
      <${Icon} name=${isFull ? "contract" : "expand"} />
    </button>
  `;
}

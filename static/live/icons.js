// Each icon is fetched when it is first drawn, since all of them weigh more than the rest of a page.
import { page } from "./ui.js";

const SVG = "http://www.w3.org/2000/svg";
const RETRY_AFTER = 2000;

const sprite = document.body.appendChild(document.createElementNS(SVG, "svg"));
sprite.style.display = "none";

// A <use> that named the file itself would stay blank for good after one gap in the Wi-Fi.
async function draw(symbol, name) {
  try {
    const response = await fetch(`${page.dataset.icons}${encodeURIComponent(name)}.svg`);
    if (response.status === 404) return;
    const file = new DOMParser().parseFromString(await response.text(), "image/svg+xml");
    symbol.append(...file.querySelector("symbol").children);
  } catch {
    setTimeout(draw, RETRY_AFTER, symbol, name);
  }
}

export function iconUrl(name) {
  const id = `icon-${name}`;
  if (name && !document.getElementById(id)) {
    const symbol = sprite.appendChild(document.createElementNS(SVG, "symbol"));
    symbol.id = id;
    symbol.setAttribute("viewBox", "0 0 512 512");
    draw(symbol, name);
  }
  return `#${id}`;
}

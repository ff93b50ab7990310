import { start } from "../live/shell.js";
import { page } from "../live/ui.js";
import { Phone } from "./phone.js";

// A phone never fetches what only the table screen and the console use.
if (["seat", "proxy"].includes(page.dataset.role)) start({ seat: Phone });
else {
  const href = new URL("styles/watching.css", import.meta.url);
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  const styled = new Promise((done) => (link.onload = link.onerror = done));
  document.head.append(link);
  Promise.all([import("./screen.js"), import("./console.js"), styled]).then(([{ Screen }, { Console }]) => start({ seat: Phone, screen: Screen, master: Console }));
}

import { start } from "../live/shell.js";
import { loadStyles } from "../live/styles/loading.js";
import { page } from "../live/ui.js";
import { Phone } from "./phone.js";

// A phone never fetches what only the table screen and the console use.
if (["seat", "proxy"].includes(page.dataset.role)) start({ seat: Phone });
else {
  const styled = loadStyles(new URL("styles/watching.css", import.meta.url));
  Promise.all([import("./screen.js"), import("./console.js"), styled]).then(([{ Screen }, { Console }]) => start({ seat: Phone, screen: Screen, master: Console }));
}

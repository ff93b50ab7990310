import { start } from "../live/shell.js";
import { page } from "../live/ui.js";
import { Phone } from "./phone.js";

if (["seat", "proxy"].includes(page.dataset.role)) start({ seat: Phone });
else Promise.all([import("./screen.js"), import("./console.js")]).then(([{ Screen }, { Console }]) => start({ seat: Phone, screen: Screen, master: Console }));

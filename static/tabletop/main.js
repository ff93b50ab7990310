import { start } from "../live/shell.js";
import { page } from "../live/ui.js";
import { Phone } from "./phone.js";

// A phone fetches nothing that only the table screen or the console shows.
const { role } = page.dataset;
if (["screen", "shared"].includes(role)) import("./show/loading.js").then(({ loadScreen }) => loadScreen()).then((Screen) => start({ seat: Phone, screen: Screen }));
else if (role === "master") import("./console.js").then(({ Console }) => start({ master: Console }));
else start({ seat: Phone });

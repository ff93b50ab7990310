import { start } from "../live/shell.js";
import { page } from "../live/ui.js";
import { Phone } from "./phone.js";

// A phone loads nothing that only the table screen or the master needs.
if (["screen", "shared"].includes(page.dataset.role)) import("./show/loading.js").then(({ loadScreen }) => loadScreen()).then((Screen) => start({ seat: Phone, screen: Screen }));
else if (page.dataset.role === "master") import("./console.js").then(({ Console }) => start({ master: Console }));
else start({ seat: Phone });

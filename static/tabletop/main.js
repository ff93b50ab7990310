import { start } from "../live/shell.js";
import { Console } from "./console.js";
import { Phone } from "./phone.js";
import { Screen } from "./screen.js";

start({ seat: Phone, screen: Screen, master: Console });

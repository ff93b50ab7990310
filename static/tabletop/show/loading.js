// The table screen, with the styles that only it needs.
import { loadStyles } from "../../live/styles/loading.js";
import { Screen } from "../screen.js";

export async function loadScreen() {
  await loadStyles(new URL("show.css", import.meta.url));
  return Screen;
}

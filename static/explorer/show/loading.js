// The table screen, once its styles are in, so that it is never drawn without them.
import { loadStyles } from "../../live/styles/loading.js";

export async function loadScreen() {
  const styled = loadStyles(new URL("../styles/screen.css", import.meta.url));
  const [{ Screen }] = await Promise.all([import("../screen.js"), styled]);
  return Screen;
}

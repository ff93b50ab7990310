// The table screen, with the styles that only it needs.
import { Screen } from "../screen.js";

export async function loadScreen() {
  const link = document.createElement("link");
  Object.assign(link, { rel: "stylesheet", href: new URL("show.css", import.meta.url) });
  await new Promise((resolve) => {
    link.onload = link.onerror = resolve;
    document.head.append(link);
  });
  return Screen;
}

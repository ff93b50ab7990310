// The table screen, once its styles are in, so that it is never drawn without them.

export async function loadScreen() {
  const link = document.createElement("link");
  link.rel = "stylesheet";
  link.href = new URL("../styles/screen.css", import.meta.url).href;
  const styled = new Promise((resolve) => {
    link.onload = resolve;
    link.onerror = resolve;
  });
  document.head.append(link);
  const [{ Screen }] = await Promise.all([import("../screen.js"), styled]);
  return Screen;
}

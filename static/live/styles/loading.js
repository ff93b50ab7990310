// For a style sheet that only some pages need, so that a phone's first load goes without it.

/**
 * @param {URL} href
 * @returns {Promise<unknown>} fulfilled once it is in, or has failed
 */
export function loadStyles(href) {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  const styled = new Promise((done) => Object.assign(link, { onload: done, onerror: done }));
  document.head.append(link);
  return styled;
}

// Which of the cards on offer a typed text may mean. An option's hint is its card's number.

/** @typedef {waystation.engine.offers.Option} Option */

/** @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

/** @param {string} text */
export const isANumber = (text) => /^\d*$/.test(text.trim());

/** Names that begin with the text come first. @param {Option[]} options @param {string} text */
export function matching(options, text) {
  const wanted = plain(text);
  if (isANumber(wanted))
    return options
      .filter(({ hint }) => hint?.startsWith(wanted))
      .sort((one, other) => Number(one.hint) - Number(other.hint));
  const words = wanted.split(/\s+/);
  const begins = (/** @type {Option} */ { label }) => Number(plain(label).startsWith(wanted));
  return options
    .filter(({ label }) => words.every((word) => plain(label).includes(word)))
    .sort((one, other) => begins(other) - begins(one) || one.label.localeCompare(other.label));
}

/**
 * What Enter sends. The server reads numbers and codes, since it knows the keyboard layouts.
 * @param {Option[]} options @param {string} text
 * @returns {string | number | undefined} nothing for a name that fits no card, or several
 */
export function meant(options, text) {
  const found = isANumber(text) ? [] : matching(options, text);
  const exact = found.filter(({ label }) => plain(label) === plain(text));
  if (exact.length === 1 || found.length === 1) return (exact[0] ?? found[0]).value;
  // A German layout turns a scanner's dash into ß.
  const isAName = found.length > 0 || (!/\d/.test(text) && /\p{L}/u.test(text.replace("ß", "")));
  return isAName || !text.trim() ? undefined : text;
}

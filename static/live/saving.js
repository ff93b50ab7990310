// Sending a builder's changes, and saying truly what came of it.
import { fill, gettext, page } from "./ui.js";

const PATIENCE = 12000;

/**
 * `isOutdated`: another tab has saved since. `isUnsure`: it may have been carried out all the same.
 * @typedef {{error?: string, revision?: string, isOutdated?: boolean, isUnsure?: boolean}} Answer
 */

/**
 * @param {Response} response
 * @returns {Promise<Answer>}
 */
async function answerIn(response) {
  const { status } = response;
  if (status === 404)
    return { error: gettext("This is no longer kept on this phone’s character.") };
  const answer = await response.json().catch(() => null);
  if (answer && (response.ok || answer.error)) return { ...answer, isOutdated: status === 409 };
  if (status === 403) {
    return { error: gettext("This page is too old to save from. Reload it, and try again.") };
  }
  const words = gettext("The station could not answer (error %(status)s). Try again in a moment.");
  return { error: fill(words, { status }), isUnsure: true };
}

/** @returns {AbortSignal} for a request that is given up after so many milliseconds */
export function patience(lasts = PATIENCE) {
  const waiting = new AbortController();
  setTimeout(() => waiting.abort(), lasts);
  return waiting.signal;
}

/**
 * @param {string} path
 * @returns {Promise<Answer & {text?: string}>}
 */
export async function fetchText(path) {
  try {
    const response = await fetch(path, { signal: patience() });
    return response.ok ? { text: await response.text() } : await answerIn(response);
  } catch {
    return { error: gettext("The station does not answer. Try again in a moment.") };
  }
}

/**
 * @param {Record<string, string>} fields
 * @returns {Promise<Answer>}
 */
async function post(fields) {
  const body = new URLSearchParams({ csrfmiddlewaretoken: page?.dataset.csrf ?? "", ...fields });
  try {
    const request = { method: "POST", body, signal: patience() };
    return await answerIn(await fetch(location.pathname, request));
  } catch {
    const error = gettext("The station does not answer, so this may not be saved. Try again.");
    return { error, isUnsure: true };
  }
}

/**
 * Each change names the revision that it was made to, so that it overwrites nothing newer.
 * @param {string} revision
 * @returns {(fields: Record<string, string>, overwrite?: boolean) => Promise<Answer>}
 */
export function sender(revision) {
  /** @type {Record<string, string> | null} */
  let unanswered = null;
  /** @type {(fields: Record<string, string>, overwrite?: boolean) => Promise<Answer>} */
  async function send(fields, overwrite) {
    const answer = await post(overwrite ? fields : { ...fields, revision });
    revision = answer.revision ?? revision;
    unanswered = answer.isUnsure && !fields.delete ? fields : null;
    return answer;
  }
  return async (fields, overwrite) => {
    // If that one did arrive, its revision is this page's own, and must not look like another's.
    const earlier = unanswered && (await send(unanswered));
    return earlier?.isUnsure ? earlier : send(fields, overwrite);
  };
}

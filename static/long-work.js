// A progress bar for each job that the server is doing for this user, while its answer is awaited.

/** @typedef {{ title: string, done: number, total: number }} Job */

const EVERY = 600;
// A job begins only once its files have arrived, which can take minutes.
const LOOKS = 3;
const LOOKS_DURING_AN_UPLOAD = 500;

const panel = Object.assign(document.createElement("div"), { className: "long-work" });
panel.setAttribute("role", "status");
let looksLeft = 0;
let timer = 0;
/** @type {Window | null} The tab that an answer is on its way to. */
let tab = null;

/** The page that the user is looking at meanwhile. */
function waitingPage() {
  try {
    return tab && !tab.closed && tab.location.href === "about:blank" ? tab.document : document;
  } catch {
    return document; // It shows a PDF, which no script may look into.
  }
}

/**
 * A tab that the browser opened would stay empty, and hide the bar.
 * @param {HTMLElement} button
 */
function answerInOwnTab(button) {
  const name = `answer-${Date.now()}`;
  const usual = button.getAttribute("formtarget");
  tab = window.open("", name);
  if (!tab) return;
  const sheet = { rel: "stylesheet", href: new URL("long-work.css", import.meta.url).href };
  const viewport = { name: "viewport", content: "width=device-width" };
  tab.document.head.append(
    Object.assign(document.createElement("link"), sheet),
    Object.assign(document.createElement("meta"), viewport),
  );
  button.setAttribute("formtarget", name);
  setTimeout(() => button.setAttribute("formtarget", usual ?? "_blank"));
}

/** @param {Job[]} jobs */
function show(jobs) {
  const titles = jobs.map((job) => job.title);
  // The rows stay while the titles do, so that a screen reader says each once.
  if (titles.join("") !== panel.textContent) panel.replaceChildren(...titles.map(row));
  panel.querySelectorAll("progress").forEach((bar, nth) => {
    const { done = 0, total = 0 } = jobs[nth] ?? {};
    if (done < total) bar.value = done / total;
    else bar.removeAttribute("value");
  });
  const { body } = waitingPage();
  if (!jobs.length) panel.remove();
  else if (panel.parentNode !== body) body.append(panel);
}

/** @param {string} title */
function row(title) {
  const label = document.createElement("label");
  label.append(title, document.createElement("progress"));
  return label;
}

/** @returns {Promise<Job[] | null>} */
async function ownJobs() {
  try {
    const response = await fetch("/admin/jobs/", { redirect: "error" });
    return (await response.json()).jobs;
  } catch {
    return null; // The page that is awaited will say what is wrong.
  }
}

async function look() {
  const jobs = await ownJobs();
  show(jobs ?? []);
  looksLeft = jobs?.length ? LOOKS : looksLeft - 1;
  timer = looksLeft > 0 ? window.setTimeout(look, EVERY) : 0;
  if (timer) return;
  // A download leaves its tab empty.
  if (waitingPage() !== document && jobs) tab?.close();
  tab = null;
}

/** @param {number} looks */
function beginLooking(looks) {
  looksLeft = Math.max(looksLeft, looks);
  timer ||= window.setTimeout(look, EVERY);
}

document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("a[href]")) beginLooking(LOOKS);
});
document.addEventListener("submit", ({ target: form, submitter, defaultPrevented }) => {
  if (defaultPrevented || !(form instanceof HTMLFormElement)) return;
  const target = submitter?.getAttribute("formtarget") ?? form.getAttribute("target");
  if (submitter && target === "_blank") answerInOwnTab(submitter);
  beginLooking(form.enctype === "multipart/form-data" ? LOOKS_DURING_AN_UPLOAD : LOOKS);
});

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
  if (!jobs.length) panel.remove();
  else if (!panel.isConnected) document.body.append(panel);
}

/** @param {string} title */
function row(title) {
  const label = document.createElement("label");
  label.append(title, document.createElement("progress"));
  return label;
}

/** @returns {Promise<Job[]>} */
async function ownJobs() {
  try {
    const response = await fetch("/admin/jobs/", { redirect: "error" });
    return (await response.json()).jobs;
  } catch {
    return []; // The page that is awaited will say what is wrong.
  }
}

async function look() {
  const jobs = await ownJobs();
  show(jobs);
  looksLeft = jobs.length ? LOOKS : looksLeft - 1;
  timer = looksLeft > 0 ? window.setTimeout(look, EVERY) : 0;
}

/** @param {number} looks */
function beginLooking(looks) {
  looksLeft = Math.max(looksLeft, looks);
  timer ||= window.setTimeout(look, EVERY);
}

document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("a[href]")) beginLooking(LOOKS);
});
document.addEventListener("submit", ({ target }) => {
  const isUpload = target instanceof HTMLFormElement && target.enctype === "multipart/form-data";
  beginLooking(isUpload ? LOOKS_DURING_AN_UPLOAD : LOOKS);
});

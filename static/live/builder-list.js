// The list of what a player has built. Its forms are sent from here, so that a refused one leaves
// no page in the history that Back would have to send again.

const PATIENCE = 20000;
const root = document.documentElement;

/**
 * @param {HTMLFormElement} form
 * @param {Element} notice
 */
function show(form, notice) {
  for (const old of document.querySelectorAll(".problem")) old.remove();
  const text = form.querySelector("textarea");
  if (text) text.before(notice);
  else form.prepend(notice);
  notice.scrollIntoView({ block: text ? "start" : "nearest" });
}

/** @param {string} words */
const noticeOf = (words) =>
  Object.assign(document.createElement("p"), {
    className: "notice error problem",
    textContent: words,
  });

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 */
async function send(form, button) {
  const body = new FormData(form);
  if (button instanceof HTMLButtonElement && button.name) body.set(button.name, button.value);
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), PATIENCE);
  try {
    const response = await fetch(location.pathname, {
      method: "POST",
      body,
      signal: waiting.signal,
    });
    if (response.redirected) return location.assign(response.url);
    const answer = new DOMParser().parseFromString(await response.text(), "text/html");
    const problem = answer.querySelector(".problem");
    if (!problem) throw new Error(`Status ${response.status}`);
    show(form, problem);
  } catch {
    const words = document.querySelector("[data-no-answer]")?.getAttribute("data-no-answer");
    const notice = noticeOf(words ?? "");
    notice.setAttribute("role", "alert");
    show(form, notice);
  } finally {
    clearTimeout(timer);
  }
  delete root.dataset.sending;
}

/**
 * @param {HTMLTextAreaElement} text
 * @param {number} number of a line, from 1
 */
function selectLine(text, number) {
  const lines = text.value.split("\n");
  const start = lines.slice(0, number - 1).join("\n").length + Number(number > 1);
  text.focus();
  text.setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
  text.scrollTop = (text.scrollHeight * (number - 1)) / lines.length - text.clientHeight / 3;
}

// Back may bring the page out of the browser's memory, with the list as it was.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

for (const form of document.querySelectorAll("main form")) {
  if (!(form instanceof HTMLFormElement) || !form.querySelector('[name="character"]')) continue;
  form.addEventListener("submit", (submit) => {
    submit.preventDefault();
    // page.js would wait for a new page, and refuse the corrected form meanwhile.
    submit.stopPropagation();
    if ("sending" in root.dataset) return;
    root.dataset.sending = "";
    send(form, submit.submitter);
  });
  form.addEventListener("click", ({ target }) => {
    const line = target instanceof Element && target.closest("[data-line]");
    const text = form.querySelector("textarea");
    if (line && text) selectLine(text, Number(line.getAttribute("data-line")));
  });
}

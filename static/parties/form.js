// Sends each scan or tap of the party's form in turn, and shows what the form then comes to.
// The scan box is never replaced, so a scanner that runs ahead of the network loses no key.
(() => {
  const RETRY_AFTER = 2000;
  const GIVE_UP_AFTER = 10000;
  const form = /** @type {HTMLFormElement} */ (document.getElementById("party"));
  const box = /** @type {HTMLInputElement} */ (document.getElementById("scan"));
  const offline = /** @type {HTMLElement} */ (document.getElementById("unsent"));
  /** @type {(() => Promise<void> | void)[]} */
  const waiting = [];
  /**
   * The fields that were changed while an answer was on its way, by id.
   * @type {Map<string, {value: string, checked: boolean}>}
   */
  const edits = new Map();

  /** @param {number} time */
  const pause = (time) => new Promise((done) => setTimeout(done, time));

  const fields = () => {
    const found = new URLSearchParams();
    new FormData(form).forEach((value, name) => {
      if (name !== "scan") found.append(name, String(value));
    });
    return found;
  };

  // The address holds the form, so that a reload or a new sign-in loses nothing.
  function remember() {
    const query = fields();
    query.delete("csrfmiddlewaretoken");
    history.replaceState(null, "", `?${query}`);
  }

  /** @param {Document} page */
  function show(page) {
    const focused = document.activeElement?.id;
    const opened = [...form.querySelectorAll("details[open]")].map((fold) => fold.id);
    for (const part of form.querySelectorAll("[data-part]")) {
      part.replaceChildren(...(page.getElementById(part.id)?.childNodes ?? []));
    }
    for (const id of opened) document.getElementById(id)?.setAttribute("open", "");
    for (const [id, edit] of edits) Object.assign(document.getElementById(id) ?? {}, edit);
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
    remember();
  }

  /**
   * @param {string} button
   * @param {string} scan
   * @returns {Promise<void>}
   */
  async function send(button, scan) {
    const body = fields();
    body.set("do", button);
    body.set("scan", scan);
    edits.clear();
    const late = new AbortController();
    const timer = setTimeout(() => late.abort(), GIVE_UP_AFTER);
    try {
      const answer = await fetch(form.action, { method: "POST", body, signal: late.signal });
      const page = new DOMParser().parseFromString(await answer.text(), "text/html");
      offline.hidden = true;
      if (page.getElementById(form.id)) show(page);
      else await leave(() => location.reload());
    } catch {
      offline.hidden = false;
      await pause(RETRY_AFTER);
      await send(button, scan);
    } finally {
      clearTimeout(timer);
    }
  }

  /**
   * A second tap meanwhile would replace the answer, which says how many coins to hand over.
   * @param {() => void} go
   */
  async function leave(go) {
    remember();
    go();
    await pause(GIVE_UP_AFTER);
    waiting.splice(1);
  }

  /** @param {() => Promise<void> | void} job */
  async function inTurn(job) {
    if (waiting.push(job) > 1) return;
    form.setAttribute("aria-busy", "true");
    while (waiting.length) {
      await waiting[0]();
      waiting.shift();
    }
    form.setAttribute("aria-busy", "false");
  }

  /** @param {string} button */
  function write(button) {
    const pressed = Object.assign(document.createElement("input"), {
      type: "hidden",
      name: "do",
      value: button,
    });
    form.append(pressed);
    form.submit();
    pressed.remove();
  }

  form.addEventListener("submit", (submit) => {
    submit.preventDefault();
    // The page's own guard against a second tap would hold up the next scan.
    submit.stopPropagation();
    const button = /** @type {HTMLButtonElement} */ (submit.submitter);
    const scan = button.value === "scan" ? box.value : "";
    if (button.value === "scan") box.value = "";
    inTurn(() =>
      "writes" in button.dataset ? leave(() => write(button.value)) : send(button.value, scan),
    );
  });

  form.addEventListener("input", (input) => {
    const field = /** @type {HTMLInputElement} */ (input.target);
    if (field === box) return;
    edits.delete(field.id);
    edits.set(field.id, { value: field.value, checked: field.checked });
  });

  form.addEventListener("change", (change) => {
    const field = /** @type {HTMLElement} */ (change.target);
    if (field.id === "played_with") inTurn(() => leave(() => location.reload()));
    // Typed words change no sum, and replacing the page now would swallow the tap that ended them.
    else if (field instanceof HTMLTextAreaElement) remember();
    else if (field !== box) inTurn(() => send("", ""));
  });

  // A scanner types wherever the last tap left the focus.
  document.addEventListener("keydown", (key) => {
    const isLetter =
      key.key.length === 1 && key.key !== " " && !key.ctrlKey && !key.metaKey && !key.altKey;
    if (isLetter && !(key.target instanceof HTMLTextAreaElement))
      box.focus({ preventScroll: true });
  });

  if (matchMedia("(pointer: fine)").matches) box.focus({ preventScroll: true });
  remember();
})();

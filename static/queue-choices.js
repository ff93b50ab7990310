// Keeps the amount and the city chosen for a line of the queue, until that line is settled.
// A refresh replaces lines, and a button on another line loads the page again.
(() => {
  /** @param {string} name */
  const keyOf = (name) => `queue:${name}`;

  /**
   * @param {ParentNode} root
   * @returns {NodeListOf<HTMLInputElement | HTMLSelectElement>}
   */
  const choicesIn = (root) => root.querySelectorAll(".choices :is(input, select)");

  /** @param {ParentNode} root */
  function restore(root) {
    for (const field of choicesIn(root)) {
      const [chosen, offered] = [sessionStorage.getItem(keyOf(field.name)), field.value];
      if (chosen === null || chosen === offered) continue;
      field.value = chosen;
      if (!field.validity.valid || !field.value) field.value = offered;
    }
  }

  const queue = /** @type {HTMLElement} */ (document.getElementById("queue"));
  queue.addEventListener("input", (input) => {
    const field = /** @type {HTMLInputElement} */ (input.target);
    sessionStorage.setItem(keyOf(field.name), field.value);
  });
  queue.addEventListener("click", (click) => {
    const line = /** @type {Element} */ (click.target).closest("button")?.closest(".line");
    const forget = () => {
      for (const field of line ? choicesIn(line) : []) sessionStorage.removeItem(keyOf(field.name));
    };
    // The button may still be called off by its question.
    queue.onsubmit = forget;
  });
  new MutationObserver((changes) => {
    for (const node of changes.flatMap((change) => [...change.addedNodes])) {
      if (node instanceof Element) restore(node);
    }
  }).observe(queue, { childList: true, subtree: true });
  // After the page's first look at itself, and after the browser has filled its forms again.
  addEventListener("pageshow", () => restore(queue));
})();

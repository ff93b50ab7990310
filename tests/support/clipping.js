// The words on a page that a reader cannot see whole, each with what is wrong with it.
(typed) => {
  const SLACK = 1.5;
  // A log fades out on purpose, and the board's labels move with its camera.
  const NOT_JUDGED = "svg, script, style, option, textarea, .unseen, .visually-hidden, .log, .recap";
  const look = (element) => getComputedStyle(element);
  const isFrame = (style) => style.display !== "inline" && (parseFloat(style.borderLeftWidth) * parseFloat(style.borderRightWidth) > 0 || style.backgroundColor !== "rgba(0, 0, 0, 0)");
  const rectsOf = (node, from, to) => {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()].filter((rect) => rect.width > 0.5);
  };

  function faultOfLine(line, element) {
    // A line's box is taller than its letters.
    const margin = line.height / 4;
    const open = { x: true, y: true };
    let mayLeaveItsFrame = false;
    for (let outer = element; outer !== document.body; outer = outer.parentElement) {
      const [style, box] = [look(outer), outer.getBoundingClientRect()];
      if (style.display === "contents") continue;
      const out = {
        x: line.left < box.left - SLACK || line.right > box.right + SLACK,
        y: line.top + margin < box.top - SLACK || line.bottom - margin > box.bottom + SLACK,
      };
      for (const [axis, overflow] of [["x", style.overflowX], ["y", style.overflowY]]) {
        if (["auto", "scroll"].includes(overflow)) open[axis] = false;
        if (!open[axis] || !out[axis]) continue;
        if (overflow !== "visible") return "cut off";
        if (isFrame(style) && !mayLeaveItsFrame) return "spills out";
      }
      if (style.position === "fixed") break;
      mayLeaveItsFrame ||= style.position === "absolute";
    }
    return open.x && (line.left < -SLACK || line.right > document.documentElement.clientWidth + SLACK) ? "off the screen" : null;
  }

  function faultOf(node) {
    const lines = rectsOf(node, 0, node.length);
    const fault = lines.map((line) => faultOfLine(line, node.parentElement)).find(Boolean);
    if (fault || lines.length < 2 || look(node.parentElement).hyphens === "auto") return fault;
    const words = [...node.data.matchAll(/(?<![\p{L}\p{N}])\p{L}{2,}(?![\p{L}\p{N}])/gu)];
    const isOnTwoLines = ([first, ...rest]) => rest.some((part) => part.top > first.top + first.height / 2);
    const broken = words.find((word) => isOnTwoLines(rectsOf(node, word.index, word.index + word[0].length)));
    return broken && `breaks inside “${broken[0]}”`;
  }

  const found = new Set();
  const texts = document.createTreeWalker(document.querySelector("dialog[open]") ?? document.body, NodeFilter.SHOW_TEXT);
  for (let node; (node = texts.nextNode()); ) {
    const [element, words] = [node.parentElement, node.data.trim()];
    if (!/\p{L}/u.test(words) || element.closest(NOT_JUDGED) || new RegExp(typed).test(words)) continue;
    const isForScreenReaders = look(element).clipPath === "inset(50%)";
    const fault = !isForScreenReaders && element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) && faultOf(node);
    if (fault) found.add(`${fault}: ${element.closest("[class]")?.className} “${words.slice(0, 60)}”`);
  }
  return [...found];
}

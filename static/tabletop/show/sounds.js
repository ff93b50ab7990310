// Which of the table screen's sounds each event makes.

/** @type {Record<string, string[]>} */
const CODES = {
  dice: ["rolled", "clashed", "tied", "priority", "priority_tied", "priority_die", "fight_dice"],
  card: ["mustered"],
  tile: ["deployed"],
  step: ["moved", "charged", "crossed", "goes_on", "helped_up"],
  blow: ["wounded", "slain", "struck", "landed", "fell"],
  miss: ["shot", "thrown", "balked", "too_tough", "fizzled", "resisted", "fled"],
  spell: ["cast", "mended", "might", "clash_might"],
  fall: ["broken", "drawn"],
};

/** @type {(event: {code: string}) => string | undefined} */
export const soundOf = ({ code }) => Object.keys(CODES).find((name) => CODES[name].includes(code));

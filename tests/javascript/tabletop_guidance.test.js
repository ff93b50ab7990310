import assert from "node:assert/strict";
import { test } from "node:test";
import { installBrowser } from "./browser.js";

installBrowser();
globalThis.gettext = (words) => words;
globalThis.pgettext = (_context, words) => words;
globalThis.ngettext = (one, many, count) => (count === 1 ? one : many);
globalThis.interpolate = (words, values) =>
  words.replace(/%\((\w+)\)s/g, (_all, key) => values[key]);
const { reworded } = await import("../../static/tabletop/guidance/suggestion-words.js");
const { hintsFor } = await import("../../static/tabletop/guidance/hints.js");
const { EndButton } = await import("../../static/tabletop/guidance/end-button.js");
const { Answers } = await import("../../static/tabletop/questions.js");
const { latestRolls } = await import("../../static/tabletop/odds.js");

const game = {
  round: 1,
  my_side: "good",
  armies: [],
  scenario: { goal: "slay" },
  profiles: { mage: { name: "Mage" }, orc: { name: "Orc" } },
  models: {
    1: { id: 1, side: "good", profile: "mage", nth: 0, leader: true },
    2: { id: 2, side: "evil", profile: "orc", nth: 2, leader: true },
  },
};
const choice = (name, value, label) => ({ type: "one_of", name, options: [{ value, label }] });

function wordsOf(verb, label, args, params, plan) {
  const { offer } = reworded(game, { verb, args, offer: { verb, label, params } }, plan);
  return [offer.label, ...offer.params.map(({ options }) => options[0].label)];
}

test("a suggested order for a group is counted, and says if it ends the move", () => {
  const words = (then) => wordsOf("advance", "Together", { models: [1, 3, 4], then }, []);
  assert.deepEqual(words("go_on"), ["Move 3 models"]);
  assert.deepEqual(words("end"), ["Move 3 models, and end my move"]);
});

test("a suggestion names the model that is to stand up or cast", () => {
  assert.deepEqual(wordsOf("stand", "Stand up", { model: 1 }), ["Stand up", "Mage"]);
  const target = choice("target", 2, "Orc 2");
  assert.deepEqual(wordsOf("cast", "Blast", { model: 1 }, [target]), ["Blast", "Mage", "Orc 2"]);
});

test("a suggested move says whom it charges, and what it risks", () => {
  const words = (plan) => wordsOf("move", "Move", { model: 1 }, [choice("model", 1, "Mage")], plan);
  assert.deepEqual(words(null), ["Move", "Mage"]);
  assert.deepEqual(words({ charges: 2 }), ["Charge", "Mage · Orc 2"]);
  assert.deepEqual(words({ notes: ["A 1 fails."] }), ["Move", "Mage · A 1 fails."]);
});

test("a hint names both leaders, where the goal is to remove one", () => {
  const hints = (changes) =>
    hintsFor({ game: { ...game, ...changes }, offers: [], asked: true }).filter(Boolean);
  const hint = ["leader", "Guard Mage, your leader. Theirs is Orc 2."];
  assert.deepEqual(hints({ stage: "moving" }), [hint]);
  assert.deepEqual(hints({ stage: "manoeuvres", refereed: true }), [hint]);
  assert.deepEqual(hints({ stage: "moving", scenario: { goal: "hold" } }), []);
});

test("players who disagree about the goal are told so, whether or not the battle goes on", () => {
  const events = [{ code: "disagreed", data: {} }];
  for (const result of [null, { how: "rounds" }])
    assert.deepEqual(latestRolls({ events, view: { game: { ...game, result } } }, 5), events);
});

test("the rolls leave out what was undone, and a side's dice once both have rolled", () => {
  const shown = (...codes) => {
    const events = codes.map((code) =>
      typeof code === "number"
        ? { code: "table.undone", data: { events: code } }
        : { code, data: {} },
    );
    return latestRolls({ events, view: { game } }, 9).map(({ code }) => code);
  };
  assert.deepEqual(shown("fight_dice"), ["fight_dice"]);
  assert.deepEqual(shown("fight_dice", "clashed"), ["clashed"]);
  assert.deepEqual(shown("fight_dice", "clashed", 1), ["fight_dice", "table.undone"]);
  assert.deepEqual(shown("shot", "rolled", "slain", 2, "rolled", 1), ["shot", "table.undone"]);
  assert.deepEqual(shown("rolled", 1, "finished", "rolled", 1), ["table.undone"]);
  assert.equal(shown("rolled", 1, "shot", "rolled", 1).length, 3);
  assert.deepEqual(shown("rolled", "finished", 1, 0), ["rolled"]);
  assert.deepEqual(shown("shot", "rolled", 1, 1), ["table.undone"]);
  assert.deepEqual(shown("slain", 2), ["table.undone"]);
});

test("a word on who has won is as deaf to a stray tap as the end of a move", () => {
  const offers = ["goal", "fall", "done"].map((verb) => ({ verb, label: verb }));
  const buttons = Answers({ table: { view: { game, offers, asked: true } } }).props.children;
  const deaf = buttons.filter(({ type }) => type === EndButton);
  assert.deepEqual(
    deaf.map(({ props }) => props.offer.verb),
    ["goal", "done"],
  );
});

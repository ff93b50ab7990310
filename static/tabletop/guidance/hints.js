// The hints that apply to what a player is being asked. The dock shows each once.
// None depends on what is selected, since a hint that came or went would move the field.
import { choices, open } from "../../live/offers.js";
import { fill, gettext } from "../../live/ui.js";
import { apart } from "../lengths.js";
import { nameOf, radiusOf } from "../models.js";

/** @typedef {[string, string] | false | null | undefined} Hint */
/** @typedef {(verb: string) => live.Offer | undefined} Offered */

/** @type {(game: tabletop.View["game"], offered: Offered) => Hint[]} */
function whileMoving(game, offered) {
  const models = Object.values(game.models);
  const isNearAnEnemy = (/** @type {number} */ id) => {
    const own = game.models[id];
    const reach = own.move_left + radiusOf(game, own);
    return models.some(
      (one) => one.side !== own.side && apart(one.at, own.at) - radiusOf(game, one) <= reach,
    );
  };
  /** @type {(verb: string, words: string) => Hint} */
  const about = (verb, words) => {
    const id = offered(verb)?.args?.model ?? choices(offered(verb), "model")[0];
    return id && [verb, fill(words, { name: nameOf(game, game.models[id]) })];
  };
  const isBroken = game.armies.some((army) => army.side === game.my_side && army.broken);
  return [
    offered("advance") && [
      "move",
      gettext("Move models one by one, or all at once with “Together”."),
    ],
    choices(offered("move"), "model").some(isNearAnEnemy) && [
      "charge",
      gettext("An enemy is near. To charge, tap your model, then a lit enemy."),
    ],
    aboutLeaders(game),
    about("stand", gettext("%(name)s is prone. Tap it to stand it up.")),
    about("throw", gettext("%(name)s can throw the friend beside it. Tap it, then “Throw”.")),
    isBroken && [
      "broken",
      gettext("Your side is broken: models that fail their Courage now flee."),
    ],
    game.round > 1 &&
      game.scenario.goal === "hold" && [
        "banner",
        gettext("Only bases in the dashed ring, or touching it, count at the end."),
      ],
    game.round > 1 && about("cast", gettext("%(name)s knows spells. Tap it to see them.")),
    game.round > 1 &&
      about(
        "assassinate",
        gettext("%(name)s is unseen. Keep it off the red ground to assassinate."),
      ),
  ];
}

/** @type {(game: tabletop.View["game"]) => Hint} */
function aboutLeaders(game) {
  const leaders = Object.values(game.models).filter((model) => model.leader);
  const [own, enemy] = [true, false].map((isOwn) =>
    leaders.find((model) => (model.side === game.my_side) === isOwn),
  );
  if (game.scenario.goal !== "slay" || !game.round || !own || !enemy) return null;
  const names = { own: nameOf(game, own), enemy: nameOf(game, enemy) };
  return ["leader", fill(gettext("Guard %(own)s, your leader. Theirs is %(enemy)s."), names)];
}

/** @type {(view: tabletop.View) => Hint[]} */
export function hintsFor({ game, offers, asked }) {
  if (!asked) return [];
  /** @type {Offered} */
  const offered = (verb) => open(offers).find((/** @type {live.Offer} */ one) => one.verb === verb);
  /** @type {Hint[]} */
  const always = [
    offered("muster") &&
      !game.armies.some((army) => army.side) && [
        "muster",
        gettext("Whoever chooses first takes that side, Good or Evil."),
      ],
    offered("fight") && [
      "fight",
      gettext("The highest die wins a fight. Only the winner strikes."),
    ],
    offered("might") && [
      "might",
      gettext("Might raises a die by 1. A point that is spent is gone."),
    ],
    offered("fate") && [
      "fate",
      gettext("A Fate point is one roll to stop a wound, and is then gone."),
    ],
    offered("resist") && [
      "resist",
      gettext("Each Will point is one die against the spell, and is then gone."),
    ],
  ];
  if (game.refereed) {
    return [
      ...always,
      game.stage === "manoeuvres" && aboutLeaders(game),
      offered("shoot") && [
        "real-shot",
        gettext("Name the archer and the target, answer what the phone cannot see, and roll."),
      ],
    ];
  }
  return [
    ...always,
    offered("deploy") && [
      "deploy",
      gettext("Your models are lined up already, so “Ready” is enough."),
    ],
    offered("shoot") && [
      "shoot",
      gettext("The number over an enemy is the chance that a shot wounds it."),
    ],
    game.stage === "turning" && [
      "turn",
      gettext("A model charges and shoots only at what it faces."),
    ],
    ...(game.stage === "moving" ? whileMoving(game, offered) : []),
  ];
}

// What a newcomer needs to know at this moment, the most pressing first.
import { fill } from "../../live/ui.js";
import { isLow } from "../cavern/light.js";
import { prizeAtStake, prizeTerms } from "./prize.js";

/** @typedef {[string, string] | false} Hint */
/** @typedef {(...verbs: string[]) => boolean} Can */

const FEW_HITS = 2;

/** @param {dungeon.View} view @param {Can} can @returns {Hint[]} */
const inAnEncounter = ({ table }, can) => [
  can("fight", "strike", "defend") && [
    "fight",
    table.real_dice
      ? gettext("Roll two dice, one for the monster. The higher total lands, and a tie misses.")
      : gettext("Each blow is die against die. The higher total lands, and a tie misses."),
  ],
  can("retreat") && [
    "retreat",
    gettext("The die at the top is your hits. At 0 you lose your pack, so retreat in time."),
  ],
  can("fight", "strike", "defend") &&
    can("use", "cast") && ["card", gettext("A card can help now. Tap the lit pack at the top.")],
  can("avoid") && ["avoid", gettext("If the roll fails, you must face the card.")],
  can("capture") && [
    "captive",
    gettext("A captive sells at an entrance, but your party draws one more card on each tile."),
  ],
];

/** @param {dungeon.View} view @param {import("../scenes.js").Party} party @param {Can} can
 * @returns {Hint[]} */
function onATurn(view, party, can) {
  const { me, lantern, keep_money, refereed, outlook } = view.game;
  const isDim = party.lantern !== null && isLow(party.lantern, lantern);
  const isWeak = (me?.figure.hits ?? 0) <= FEW_HITS;
  return [
    refereed &&
      can("explore") && [
        "figure",
        gettext(
          "Your figure starts on an entrance. Move it yourself: the app cannot see the board.",
        ),
      ],
    can("explore", "head_for") && [
      "explore",
      gettext("Each new tile deals everyone a card: a find, a trap or a monster."),
    ],
    can("head_for") && ["far", gettext("If you roll less, you go part of the way.")],
    Boolean(outlook?.laid_here.length) &&
      can("pick_up") && [
        "lay",
        gettext("Lay a resource’s card on its tile, until somebody picks it up."),
      ],
    refereed &&
      party.explored > 0 && [
        "real-cards",
        gettext(
          "Keep the real cards of your pack, and cashed ones for the desk. Discard the rest.",
        ),
      ],
    can("pick_up") && ["load", gettext("Resources pay only if you carry them out by an entrance.")],
    party.explored > 0 &&
      (isDim || isWeak) &&
      !can("leave") && [
        "home",
        refereed
          ? gettext("To go home, tap Travel until you stop on an entrance.")
          : gettext(
              "To go home, tap Travel and follow the dotted line. Known tiles deal no cards.",
            ),
      ],
    party.explored > 0 &&
      can("leave") && ["leave", gettext("This is an entrance. Leave here to keep your haul.")],
    !keep_money &&
      (me?.coins ?? 0) > 0 && [
        "money",
        gettext("Money and gems are cashed at once. Not even a fall can take them."),
      ],
    prizeAtStake(view) > 0 && ["prize", prizeTerms(view)],
    can("use", "cast") && ["pack", gettext("Tap the pack at the top to read or use your cards.")],
    party.explored > 1 &&
      party.lantern !== null && [
        "lantern",
        gettext("Each encounter burns your lantern. Once it is out, you find nothing more."),
      ],
  ];
}

/** @param {dungeon.View} view @param {import("../scenes.js").Party} party @returns {Hint[]} */
export function hintsFor(view, party) {
  /** @type {Can} */
  const can = (...verbs) =>
    view.offers.some(({ verb, why_not }) => !why_not && verbs.includes(verb));
  if (party.encounter.length) return view.asked ? inAnEncounter(view, can) : [];
  const leader = party.figures.find(({ seat }) => seat === party.decider);
  const follows = gettext(
    "%(name)s chooses the way. You draw your own cards, and fight for yourself.",
  );
  return [
    party.decider !== view.seat && can("split") && ["follow", fill(follows, leader)],
    ...(can("wait", "split") ? onATurn(view, party, can) : []),
  ];
}

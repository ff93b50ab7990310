// Which parties' scenes a real board's table screen shows.
import { mainScene } from "../scenes.js";

/** @typedef {import("../scenes.js").Game} Game */
/** @typedef {import("../scenes.js").Scene} Scene */
/** @typedef {import("../scenes.js").Story} Story */

const MOST_SHOWN = 6;

/** In turns there is one scene, which stays up when the next party's turn begins.
 * @param {Scene} scene @param {Game} game */
function sceneInTurns(scene, game) {
  const told = [...scene.rolls, ...scene.tasks].map(({ data }) => data);
  const names = [...scene.cards, ...told].flatMap(({ who }) => who || []);
  const own = game.parties.find(({ figures }) => figures.some(({ name }) => names.includes(name)));
  const party = (!scene.live && own) || game.parties.find(({ id }) => id === game.turn_of);
  if (!party) return [];
  const isTheirs = own || scene.live || (game.parties.length === 1 && !names.length);
  const bare = { ...scene, cards: [], rolls: [], terrain: undefined, ending: undefined };
  return [{ party, scene: isTheirs ? scene : bare }];
}

/** With too many, encounters come first and then the latest. They keep the parties' order.
 * @param {Story} story @param {Game} game */
export function scenesToShow(story, game) {
  if (game.in_turns) return sceneInTurns(mainScene(story, game), game);
  const all = game.parties.flatMap((party) => {
    const scene = story.scenes.get(party.id);
    return scene?.party?.id === party.id ? { party, scene } : [];
  });
  const first = [...all]
    .sort(
      ({ scene: one }, { scene: other }) =>
        Number(other.live) - Number(one.live) ||
        Number(other.at > one.at) - Number(other.at < one.at),
    )
    .slice(0, MOST_SHOWN);
  return all.filter((one) => first.includes(one));
}

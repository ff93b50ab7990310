// The offers that a real board shows in the board's place, and not in the dock.

/** @param {live.Offer} offer */
const asksForAPiece = ({ params }) =>
  params?.some((param) => "look" in param && ["terrain", "card"].includes(param.look ?? ""));

/** Whether it is a load that may lie on some other tile. @param {dungeon.View} view @param {live.Offer} offer */
export const mayLieElsewhere = ({ game }, { verb, args }) =>
  game.refereed && verb === "pick_up" && !game.outlook?.laid_here.includes(Number(args?.load));

/** @param {dungeon.View} view @param {live.Offer} offer */
export const isAboutTheRealBoard = (view, offer) =>
  asksForAPiece(offer) || mayLieElsewhere(view, offer);

// The phone of a player whose seat the master has handed to a bot.

/** @typedef {{played_by_bot?: boolean, sitters?: {seat: number, bot?: boolean}[]}} Seats */

/** @param {live.View<Seats>} view */
export const isHandedOver = ({ game, seat }) =>
  Boolean(game?.played_by_bot || game?.sitters?.some((one) => one.bot && one.seat === seat));

/**
 * The bot answers, so the phone asks nothing. The dock says why.
 * @param {live.Table<live.View<Seats>>} table
 */
export const withoutPrompts = (table) =>
  table.view.asked && isHandedOver(table.view)
    ? { ...table, view: { ...table.view, asked: false, offers: [], status: "" } }
    : table;

// The shapes of the server's messages.

/**
 * @typedef {{actions: string[], label: string, ghost: string, note: string, badges: Record<string, string>}} Pick
 * @typedef {{label: string, actions: string[], key: string, primary: boolean, refusal: string}} Button
 * @typedef {{piece: string, source: string, destination: string}} Flight
 * @typedef {{text: string, piece: string, flights: Flight[], style: string, seat: number}} Line
 * @typedef {{title: string, text: string, origin: string}} Tip
 *
 * @typedef {object} Turn
 * @property {string} decision
 * @property {string} prompt
 * @property {boolean} confirming
 * @property {boolean} can_undo
 * @property {Record<string, Pick>} picks
 * @property {Button[]} buttons
 * @property {Record<string, string>} refusals
 *
 * @typedef {object} Update
 * @property {"update"} type
 * @property {number | null} seat
 * @property {string[]} names
 * @property {number[]} acting
 * @property {string} prompt What to say when there is no turn.
 * @property {Turn | null} turn
 * @property {number[]} handover The seats at this screen that are waiting to be taken up.
 * @property {boolean | null} confirms
 * @property {boolean} over
 * @property {"offer" | "join" | null} rematch
 * @property {Record<string, string>} regions
 * @property {{keep: number, add: Line[], news: number} | null} log
 *
 * @typedef {Update | {type: "refused" | "gone", message: string}} Message
 */

export {};

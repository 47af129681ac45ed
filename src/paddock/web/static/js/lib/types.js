// The shapes of the server's messages, and of what the page makes of them.

/**
 * @typedef {{actions: string[], label: string, ghost: string, note: string, badges: Record<string, string>, warning: string, ghosts: Record<string, string>, good: boolean}} Pick
 * @typedef {{label: string, actions: string[], key: string, primary: boolean, refusal: string}} Button
 * @typedef {{piece: string, source: string, destination: string}} Flight
 * @typedef {{text: string, piece: string, flights: Flight[], style: string, marks: string[], share: string, seat: number}} Line
 * @typedef {{title: string, text: string, origin: string, entry: string}} Tip
 *
 * @typedef {{note: string, rank: number, warning: string}} Remark
 * @typedef {{label: string, piece: string, covers: number[][], action: string, remarks: Record<string, Remark>}} Shape
 * @typedef {{squares: string[], remark: Remark, every: boolean}} Cue
 * @typedef {{label: string, squares: string[], note: string, first: string[]}} ToolOffer
 * @typedef {ToolOffer & {kind: "stamp", shapes: Shape[], optional: boolean}} StampOffer
 * @typedef {ToolOffer & {kind: "brush", piece: string, icon: string, size: number, action: string, cues: Cue[]}} BrushOffer
 *
 * @typedef {object} Choice What a pick, or the tool in hand, would do on a target.
 * @property {string[]} actions
 * @property {string} label
 * @property {string} note
 * @property {string} warning
 * @property {string} [refusal]
 * @property {Record<string, string>} [badges]
 * @property {Record<string, string>} [ghosts]
 * @property {boolean} [good]
 * @property {boolean} [paints]
 * @property {() => HTMLElement} [draw] Makes its ghost.
 *
 * @typedef {object} Turn
 * @property {string} decision
 * @property {string} step The rules' name for it.
 * @property {string} prompt
 * @property {boolean} confirming
 * @property {number} undos
 * @property {boolean} recurs Whether it can be given a standing answer.
 * @property {Record<string, Pick>} picks
 * @property {Button[]} buttons
 * @property {Record<string, string>} refusals
 * @property {(StampOffer | BrushOffer)[]} tools
 * @property {string} pane
 * @property {string} warning
 *
 * @typedef {object} Update
 * @property {"update"} type
 * @property {number | null} seat
 * @property {string[]} names
 * @property {number[]} acting
 * @property {string} prompt What to say when there is no turn.
 * @property {Turn | null} turn
 * @property {Lesson | null} lesson
 * @property {number[]} handover The seats at this screen that are waiting to be taken up.
 * @property {boolean | null} confirms
 * @property {string[]} standing
 * @property {number | null} since The first line of the log after the seat's own last move.
 * @property {boolean} over
 * @property {"offer" | "join" | null} rematch
 * @property {boolean} same_dice
 * @property {boolean} has_hints
 * @property {Record<string, string>} regions
 * @property {{keep: number, add: Line[], news: number[]} | null} log `news` are the places in `add` of the lines to play.
 *
 * @typedef {{seat: number, name: string, is_mine: boolean, is_host: boolean, is_here: boolean, has_stand_in: boolean, has_resigned: boolean, has_missed: boolean, may_hand_over: boolean, may_take_back: boolean, hints: number}} Person
 * @typedef {{type: "company", people: Person[], watching: number, heard: number, chat: {seat: number, text: string}[]}} Company
 * `heard` is how many lines of chat come before these.
 * @typedef {{name: string, left: number, is_reminded: boolean, is_mine: boolean}} TurnClock `left` is in seconds.
 * @typedef {{type: "clocks", clocks: TurnClock[]}} Clocks
 *
 * @typedef {{targets: string[], piece: string, covers: number[][]}} Suggestion
 * @typedef {Suggestion & {label: string, reason: string, standing: string, why: string, button: string, actions: string[]}} Hint
 * @typedef {{pages: {say: string, show: string[]}[], move: Suggestion & {actions: string[]} | null, done: number, steps: number, is_over: boolean}} Lesson
 * @typedef {{type: "hints", decision: string, hints: Hint[]}} Hints
 *
 * @typedef {Update | Company | Clocks | Hints | {type: "ready"} | {type: "refused" | "gone", message: string, of?: string}} Message
 */

export {};

// What the server sends. No browser loads this file.

/**
 * @typedef {{kind?: 'strong' | 'code' | 'moment', text?: string, url?: string, at?: number}} Span
 * @typedef {{title: string, heading: string, label: string}} Form
 * @typedef {{label: string, command: string, primary?: boolean, form?: Form}} Button
 * @typedef {{head: string, changed: string, tail: string, rare?: boolean, url?: string, mark?: string}} Rung
 * @typedef {{rungs: Rung[], goal?: string, blanks: number}} Ladder
 * @typedef {{label: string, value: number}} Bar
 * @typedef {{label: string, value: string}} Figure
 * @typedef {{title?: string, stage: string, badge?: string, picture?: Block, detail?: Span[], others?: Span[], open: Button}} Card
 * @typedef {{date: string, streak: Span[], dailies: Card[], lists: {title: string, cards: Card[]}[]}} Home
 * @typedef {{headline: string, won: boolean, summary?: Span[], figures: Figure[], buttons: Button[]}} Finish
 * @typedef {{shown: string, typed: string}} Key
 * @typedef {{row: number, col: number}} Cell
 * @typedef {{word: string, path?: Cell[], kind?: string, places?: number, worth?: string}} ListedWord
 * @typedef {{title: string, words: ListedWord[], hinted: Cell[], inOrder: boolean}} Claims
 * @typedef {{kind: 'board', tiles: string[][], words?: ListedWord[], traces?: Cell[][], claims?: Claims}} BoardBlock
 * @typedef {{words: string[], weight: number, label?: string}} Route
 * @typedef {{kind: string, text: Span[]}} Verdict
 * @typedef {{label: string, note: string, command: string, forVerdict: boolean}} Control
 * @typedef {Ladder & {back: string[], par: number, lastWord: string, maxLetters: number, keyboard: Key[][]}} RungInput
 *
 * @typedef {{kind: 'heading' | 'text' | 'note', text?: Span[]}
 *   | {kind: 'home', home: Home}
 *   | {kind: 'finish', finish: Finish}
 *   | {kind: 'figures', figures: Figure[]}
 *   | {kind: 'table', rows?: Span[][][]}
 *   | {kind: 'ladder', ladder: Ladder}
 *   | BoardBlock
 *   | {kind: 'routes', text: Span[], routes: Route[], goal: string}
 *   | {kind: 'chart', text: Span[], bars?: Bar[]}
 *   | {kind: 'buttons', buttons?: Button[]}
 *   | {kind: 'choice', text: Span[], buttons?: Button[]}} Block
 *
 * @typedef {object} TileInput
 * @property {Key[][]} keys
 * @property {Cell[]} steps The offsets by which a path may go on from a tile.
 * @property {boolean} [pairs] Set if AE, OE, UE and SS also spell Ä, Ö, Ü and ß.
 * @property {Cell[]} spent
 * @property {Cell[]} hinted
 * @property {string[]} [found]
 * @property {string[]} [bonus]
 * @property {string[]} [taken]
 * @property {{letters: number, count: number, label: string}[]} left
 * @property {number} total
 * @property {string} rank
 * @property {number[]} [ranksAt]
 * @property {string} points
 * @property {string} aboutBonus
 * @property {Claims} [claims] Set if the words share no tile.
 *
 * @typedef {object} Play
 * @property {string} round
 * @property {string} guess
 * @property {TileInput} [tiles]
 * @property {RungInput} [rungs]
 * @property {{tiles?: TileInput, rungs?: RungInput}} final
 * @property {Control[]} controls
 * @property {Verdict[]} verdicts
 * @property {Span[]} [task]
 * @property {Span[]} [advice]
 * @property {Span[]} [progress]
 * @property {number} startsIn
 * @property {number} endsIn
 * @property {Block[]} standings
 * @property {BoardBlock} [review]
 *
 * @typedef {object} Answer
 * @property {Block[]} [blocks]
 * @property {Play} [play]
 * @property {Block[]} [notice]
 * @property {boolean} [tooLate]
 * @property {boolean} [opensForm]
 * @property {string} [secret]
 * @property {string} [player]
 * @property {string} [name]
 * @property {string} [chat]
 * @property {string} [language]
 * @property {Record<string, string>} [labels]
 * @property {Button[]} [menu]
 * @property {string} [round]
 *
 * @typedef {object} InputScreen A screen on which words are played.
 * @property {HTMLElement} element
 * @property {(play: Play, blocks: Block[]) => void} show
 * @property {(verdicts: Verdict[], word: string) => void} tell Shows what became of a move.
 * @property {import('./help.js').Help} help
 * @property {HTMLElement} entry Where the word being made is shown. It has the focus while the player types.
 * @property {(play: Play) => boolean} finish Shows the move that ended the puzzle, and reports whether there was one to see.
 * @property {(event: KeyboardEvent) => boolean} key Reports whether it took the key.
 */

export {};

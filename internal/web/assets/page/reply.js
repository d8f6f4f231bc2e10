// The types of internal/web/page/reply.go, which says what each field means.

/**
 * @typedef {object} Reply
 * @property {Frame} frame
 * @property {string} view
 * @property {string} rule
 * @property {string} about
 * @property {number} rows
 * @property {string[]} [notes]
 * @property {{field: string, text: string}[]} [faults]
 * @property {boolean} [ambiguous]
 * @property {string[]} [coins]
 * @property {{winner: string, text: string, advice: string, judge?: string}} [verdict]
 * @property {Board} [board]
 * @property {Lesson} [lesson]
 */

/**
 * @typedef {{from: number, to: number}} Span
 * @typedef {{outlook: string, mistake?: string, turning?: boolean}} Grade
 * @typedef {Span & {player: string, move: string, takes: string, first: string, second: string, grade?: Grade}} Turn
 * @typedef {Span & {move: string, takes: string, worth?: string, result?: string, isBest?: boolean}} Choice
 * @typedef {{opening: string, summary: string, variations: {label: string, moves: string, step: number}[]}} Review
 * @typedef {{level: string, side: string, result?: string, engine?: string}} Match
 */

/**
 * @typedef {object} Board
 * @property {number} from
 * @property {number} to
 * @property {Turn[]} turns
 * @property {number} step
 * @property {string} [mover]
 * @property {string} status
 * @property {string} [outlook]
 * @property {Choice[]} choices
 * @property {Review} [review]
 * @property {Match} [match]
 */

/**
 * @typedef {Span & {name: string, value?: string, role?: string, tag?: string}} Cell
 * @typedef {Span & {name: string, reads?: number[], working?: string, reply?: string, answer?: Span, isBest?: boolean}} Case
 */

/**
 * @typedef {object} Lesson
 * @property {number} from
 * @property {number} to
 * @property {"line" | "triangle" | "states"} shape
 * @property {string} method
 * @property {Item[]} [formulas]
 * @property {number} step
 * @property {number} steps
 * @property {Cell[]} cells
 * @property {number} current
 * @property {string} title
 * @property {string} [note]
 * @property {Case[]} [cases]
 * @property {string} [more]
 * @property {{asking: boolean, feedback?: string}} [quiz]
 * @property {Turn[]} [turns]
 */

/**
 * @typedef {{value: string, label: string}} Item
 * @typedef {object} Frame
 * @property {string} lang
 * @property {Record<string, string>} labels
 * @property {Item[]} rules
 * @property {Item[]} problems
 * @property {Item[]} levels
 * @property {{label: string, row: string, rule: string, moves: string}[]} examples
 * @property {string} random
 */

export {};

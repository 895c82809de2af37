/** What an answer assumes. One list of facts feeds the screen, posts, pictures and comparisons. */

/**
 * How a setting reaches the reader. Every role is in the list; they differ in the answer's sentence.
 *
 * - `goal`: what is asked for. The calculator's own sentence says it, and other goals cannot be compared.
 * - `said`: the calculator's own sentence says it, as it does a budget.
 * - `own`: the player's situation. It is added to the sentence unless it is `usual`.
 * - `rule`: the game's. It is added to the sentence once it differs from the preset's.
 * - `listed`: never in the sentence, since it is too long (a deck) or moves only other figures (a confidence).
 */
export type Role = "goal" | "said" | "own" | "rule" | "listed";

export interface Fact {
  label: string;
  text: string;
  /** `own` by default. */
  role?: Role;
  /** What it describes, dotted. It stands for everything at and below this path, knobs included. */
  path?: string;
  /** It goes without saying: pity 0, no guarantee. */
  usual?: boolean;
  /** How it reads in the sentence: "from pity 62". By default its label and text. */
  phrase?: string;
}

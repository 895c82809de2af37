/** The player's situation: the parts of a scenario that are theirs, and are remembered for each game. */

import { getAt, type Path, setAt } from "./paths";

interface Part<S> {
  /**
   * Who shares it, within one game.
   *
   * - `calculator` (the default): every preset of this calculator, as with pulls saved.
   * - `game`: other calculators too, under the same name, as with a deck.
   * - `preset`: this preset alone, as with a held piece.
   * - `question`: this preset alone, and "Use mine" leaves a link's own: the goal.
   */
  scope?: "calculator" | "game" | "preset" | "question";
  /** The preset's value is made up, and is marked as an example until the player gives theirs. */
  example?: boolean;
  /** Examples that become 0 when this is entered, so that they are not added to the player's own. */
  clears?: Path<S>[];
}

/** `name` must mean the same in every preset that shares the part: `character.pity`, not `banners.0.start.pity`. */
export type Own<S> = Part<S> &
  (
    | { path: Path<S>; name?: string }
    /**
     * `path` is where its control is. `read` gets what is remembered so far, and gives what to remember as JSON, or
     * undefined for nothing. `write` gets that back. Parts are written in the order listed.
     */
    | { path: Path<S>; name: string; read(scenario: S, earlier: unknown): unknown; write(scenario: S, value: never): S }
  );

/** A part of any calculator's scenario, as the frame sees it. */
export interface AnyOwn extends Omit<Part<unknown>, "clears"> {
  path: string;
  name?: string;
  clears?: string[];
  read?(scenario: unknown, earlier: unknown): unknown;
  write?(scenario: unknown, value: unknown): unknown;
}

export const readOwn = (part: AnyOwn, scenario: unknown, earlier: unknown): unknown =>
  part.read ? part.read(scenario, earlier) : getAt(scenario, part.path);

export const writeOwn = (part: AnyOwn, scenario: unknown, value: unknown): unknown =>
  part.write ? part.write(scenario, value) : setAt(scenario, part.path, value);

/** The wasm comes as a base and parts that are loaded when first needed. See build/split.ts. */

import type { Task } from "./protocol";

const CALCULATORS = ["pulls", "reroll", "draw", "deckbuilder", "picks", "match"] as const;

export type Part = (typeof CALCULATORS)[number] | "lists";

/** The part that a task runs, if it runs one. */
export function partFor(task: Task): Part | undefined {
  if ("call" in task) return task.call === "read_deck_list" || task.call === "read_ratings" ? "lists" : undefined;
  return CALCULATORS.find((key) => task.scenario.startsWith(`{"${key}"`));
}

export function applyPart(wasm: Uint8Array, part: Uint8Array): void {
  const numbers = new DataView(part.buffer, part.byteOffset);
  for (let at = 0; at < part.length; ) {
    const end = at + 8 + numbers.getUint32(at + 4, true);
    wasm.set(part.subarray(at + 8, end), numbers.getUint32(at, true));
    at = end;
  }
}

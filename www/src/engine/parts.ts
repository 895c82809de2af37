/** The wasm comes as a base and parts that are loaded when first needed. See build/split.ts. */

import type { Task } from "./protocol";

/** A calculator's scenario key, or `lists` for the readers of deck lists and ratings. */
export type Part = string;

/** The part that a task runs, if it runs one. */
export function partFor(task: Task): Part | undefined {
  if ("call" in task) return task.call === "read_deck_list" || task.call === "read_ratings" ? "lists" : undefined;
  return /^\{"(\w+)"/.exec(task.scenario)?.[1];
}

export function applyPart(wasm: Uint8Array, part: Uint8Array): void {
  const numbers = new DataView(part.buffer, part.byteOffset);
  for (let at = 0; at < part.length; ) {
    const end = at + 8 + numbers.getUint32(at + 4, true);
    wasm.set(part.subarray(at + 8, end), numbers.getUint32(at, true));
    at = end;
  }
}

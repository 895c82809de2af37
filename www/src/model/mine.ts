/** What the player has entered, remembered for each game. */

import { signal } from "@preact/signals";
import type { AnyOwn } from "./own";
import { readStored, writeStored } from "./storage";

/** Where a scenario is being edited. */
export interface Place {
  calculator: string;
  preset?: { id: string; game?: string };
}

/** Counts changes, so that what shows whether a value is the player's follows them. */
const changes = signal(0);

export function keyOf({ calculator, preset }: Place, part: Pick<AnyOwn, "path" | "name" | "scope">): string {
  const sharers = { game: "all", calculator, preset: preset?.id, question: preset?.id }[part.scope ?? "calculator"];
  return `mine.${preset?.game ?? "any"}.${sharers ?? `${calculator}-custom`}.${part.name ?? part.path}`;
}

/** Undefined if the player has given nothing; `null` if they took the field out. */
export function recall(key: string): unknown {
  void changes.value;
  return readStored(key);
}

/** `undefined` forgets. */
export function remember(key: string, value: unknown): void {
  writeStored(key, value);
  changes.value = changes.peek() + 1;
}

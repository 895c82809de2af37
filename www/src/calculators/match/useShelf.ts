import { useState } from "preact/hooks";

/**
 * Switching a group of settings to another kind replaces it. This keeps what was replaced, so that
 * switching back loses nothing: it shelves `current` and gives what `to` last had, or else `fresh`.
 */
export function useShelf<T>(): (from: string, current: T, to: string, fresh: T) => T {
  const [shelf] = useState(() => new Map<string, T>());
  return (from, current, to, fresh) => shelf.set(from, current).get(to) ?? fresh;
}

/** The reader's language. It belongs to the reader, so no link carries it. */

export type Language = "en" | "zh";

/** Wording that comes from a preset file. */
export type Localised = Record<Language, string>;

let current: Language = "en";

export const language = (): Language => current;

/** The shell draws the whole page again after calling this. */
export function setLanguage(next: Language): void {
  current = next;
}

export const local = (text: Localised): string => text[current];

/**
 * Messages as `[English, Chinese]` pairs; a message with blanks is a pair of functions.
 * Each is looked up when read, so read them while rendering, never at a module's top level.
 */
export function words<T>(pairs: { [K in keyof T]: readonly [T[K], NoInfer<T[K]>] }): Readonly<T> {
  const messages = {} as T;
  for (const key in pairs) {
    Object.defineProperty(messages, key, { get: () => pairs[key][current === "zh" ? 1 : 0], enumerable: true });
  }
  return messages;
}

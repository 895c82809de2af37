/** Versioned values in the browser's storage. Where that is blocked or full they last for this visit. */

import { isObject } from "./paths";

const PREFIX = "oddsmith.";
const VERSION = 1;

/** What has been read or written in this visit. */
const known = new Map<string, unknown>();

// Another tab has written.
addEventListener("storage", ({ key }) => (key === null ? known.clear() : known.delete(key.slice(PREFIX.length))));

function readRecord(key: string): { version?: unknown; value?: unknown } | undefined {
  try {
    const record: unknown = JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
    return isObject(record) ? record : undefined;
  } catch {
    return undefined;
  }
}

/** Undefined if there is nothing, or nothing of this version. */
export function readStored(key: string): unknown {
  if (!known.has(key)) {
    const record = readRecord(key);
    known.set(key, record?.version === VERSION ? record.value : undefined);
  }
  return known.get(key);
}

/** `undefined` removes. What a later version wrote is left for that version. */
export function writeStored(key: string, value: unknown): void {
  const isLater = readStored(key) === undefined && Number(readRecord(key)?.version) > VERSION;
  known.set(key, value);
  if (isLater) return;
  try {
    // Removed first, so that a write that does not fit leaves no older value to pass for the newest.
    localStorage.removeItem(PREFIX + key);
    if (value !== undefined) localStorage.setItem(PREFIX + key, JSON.stringify({ version: VERSION, value }));
  } catch {
    // `known` still has it.
  }
}

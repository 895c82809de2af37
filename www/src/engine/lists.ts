/** The core's readers of deck lists and ratings, on text or on a file's bytes. */

import type { Deck, Ratings, Sheet } from "../generated/decklist";
import { decode } from "../text/decode";
import { call, type Reply } from "./engine";

export type Source = string | ArrayBuffer | ArrayBufferView | ArrayLike<number>;

export interface ListReader<T> {
  /** Only the reader of ratings takes a `column`. */
  (source: Source, column?: number): Promise<Reply<T>>;
  /** The core's own limit; checked here too, so that a huge file is never decoded. */
  maxBytes: number;
}

export function tooLarge(maxBytes: number): Reply<never> {
  const error = { code: "input_too_large", path: "", max_bytes: maxBytes };
  return { error };
}

function bytesOf(source: Exclude<Source, string>): Uint8Array {
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  return new Uint8Array(source as ArrayBuffer);
}

function reader<T>(name: "read_deck_list" | "read_ratings" | "read_sheet", maxBytes: number): ListReader<T> {
  async function read(source: Source, column?: number): Promise<Reply<T>> {
    if (typeof source !== "string" && typeof source !== "object") return { error: { code: "not_a_list", path: "" } };
    const content = typeof source === "string" ? source : bytesOf(source);
    if (content.length > maxBytes) return tooLarge(maxBytes);
    // macOS may store an accent apart from its letter, which would make one card two.
    const text = (typeof content === "string" ? content : decode(content)).normalize();
    const reply = await call<{ list: Reply<T> }>(name, new TextEncoder().encode(text), column);
    return reply.error ? reply : reply.list;
  }
  return Object.assign(read, { maxBytes });
}

export const readDeckList = reader<Deck>("read_deck_list", 2 ** 20);
export const readSheet = reader<Sheet>("read_sheet", 2 ** 20);
export const readRatings = reader<Ratings>("read_ratings", 8 * 2 ** 20);

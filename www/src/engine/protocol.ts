/** Messages between the page and its worker. Replies carry the core's JSON as text. */

/** The bindings that take text and answer at once. */
export type Call = "write_link" | "read_link" | "read_state" | "read_deck_list" | "read_ratings";

export type Mode = "final" | "live" | "brief";

export type Task =
  | { call: Call; text: string }
  /** An urgent job runs before all others. With a seed, the scenario is simulated. */
  | { scenario: string; mode: Mode; seed?: number; urgent?: boolean };

export type ToWorker = { wasm: Uint8Array } | { id: number; task: Task } | { cancel: number };

export type FromWorker =
  | { id: number; reply: string }
  | { id: number; progress: number; draft?: string }
  | { id: number; crashed: true }
  | { unsupported: true };

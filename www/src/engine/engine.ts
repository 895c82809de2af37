/** The core, as the page calls it. */

import type { Reported } from "../calculators/calculator";
import { send } from "./connection";
import type { Call, Mode } from "./protocol";

/** A refusal: its code, the path of the field at fault, and details that depend on the code. */
export interface Refusal {
  code: string;
  path: string;
}

export type Reply<T> = (T & { error?: undefined }) | { error: Refusal };
export type Report = Reported<Record<string, unknown>>;
/** A whole scenario: one key, the calculator's id. */
export type Scenario = Record<string, unknown>;

export interface Watcher {
  done(reply: Reply<{ report: Report }>): void;
  update?(progress: number, draft: Report | undefined): void;
}

/** NaN would turn into `null` and pass for an absent field; as text it is refused at its path. */
export function toJson(value: unknown): string {
  const keepNaN = (_: string, item: unknown): unknown =>
    typeof item === "number" && !Number.isFinite(item) ? String(item) : item;
  try {
    const json = JSON.stringify(value) ?? "";
    return json.includes("null") ? JSON.stringify(value, keepNaN) : json;
  } catch {
    return "";
  }
}

export function call<T>(name: Call, text: string): Promise<Reply<T>> {
  return new Promise((resolve) => send({ call: name, text }, { done: (reply) => resolve(JSON.parse(reply)) }));
}

/** Starts a job and returns the function that cancels it. */
export function start(
  scenario: Scenario,
  options: { mode: Mode; seed?: number; urgent?: boolean },
  watcher: Watcher,
): () => void {
  return send(
    { scenario: toJson(scenario), ...options },
    {
      done: (reply) => watcher.done(JSON.parse(reply)),
      update: (progress, draft) => watcher.update?.(progress, draft === undefined ? undefined : JSON.parse(draft)),
    },
  );
}

/** If `signal` aborts, the job is cancelled and the promise never settles. */
export function evaluate(
  scenario: Scenario,
  mode: Mode = "final",
  signal?: AbortSignal,
): Promise<Reply<{ report: Report }>> {
  return new Promise((done) => {
    if (signal?.aborted) return;
    const cancel = start(scenario, { mode }, { done });
    signal?.addEventListener("abort", cancel);
  });
}

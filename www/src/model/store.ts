/** Holds the page's state, and keeps the address and the Back button in step with it. */

import { questionOfPreset as stateOfPreset } from "../calculators/loaded";
import type { CalculatorId } from "../calculators/registry";
import { call, type Refusal, toJson } from "../engine/engine";
import { same } from "./paths";
import { idOf, type PageState } from "./state";

/** Neither is set while a link is being opened. */
export interface Page {
  state?: PageState;
  /** Why the address could not be opened. */
  broken?: Refusal;
}

/** Edits of one control closer together than this are one step for Back. */
const GESTURE_MS = 900;
/** Safari throws after 100 writes to the history in 30 seconds. */
const WRITE_MS = 320;
/** Browsers drop longer addresses; the history entry still holds the state. */
const LONGEST_CODE = 1_000_000;

let page: Page = {};
let listener: ((page: Page) => void) | undefined;
let gesture = { name: "", at: 0 };
/** Set until the current event has been handled: all its changes are one step for Back. */
let sameEvent = false;
let pushed = false;
let timer: number | undefined;
let lastWrite = -Infinity;
let opening: Promise<void> = Promise.resolve();
/** Each calculator's last state, so that a look at another loses nothing. */
const visited = new Map<string, PageState>();

/** Names the current history entry. Back may leave one before its last change is written, so that is kept here. */
let entry = Math.random();
const entries = new Map<number, PageState>();

export const currentPage = (): Page => page;
/** Whether the current event has added an entry to the history. */
export const addedEntry = (): boolean => sameEvent && pushed;
export const whenOpened = (): Promise<void> => opening;

export function watchPage(next: (page: Page) => void): void {
  listener = next;
  next(page);
}

function show(next: Page): void {
  page = next;
  if (next.state) visited.set(idOf(next.state), next.state);
  if (next.state) entries.set(entry, next.state);
  listener?.(next);
}

function record(method: "pushState" | "replaceState", state: PageState, address?: string): void {
  try {
    history[method]({ ...state, entry }, "", address);
  } catch {
    // Refused for being too frequent or too large; the next edit writes it again.
  }
}

export async function writeAddress(): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  lastWrite = performance.now();
  const { state } = page;
  if (!state) return;
  const reply = await call<{ code: string }>("write_link", toJson(state));
  if (page.state !== state) return;
  const fits = !reply.error && reply.code.length <= LONGEST_CODE;
  record("replaceState", state, `#${fits ? reply.code : ""}`);
}

function scheduleWrite(): void {
  timer ??= window.setTimeout(writeAddress, Math.max(0, lastWrite + WRITE_MS - performance.now()));
}

/** `name` tells which control is being moved. */
export function change(state: PageState, name = ""): void {
  if (same(state, page.state)) return;
  if (!sameEvent) {
    const continues = name !== "" && name === gesture.name && performance.now() - gesture.at < GESTURE_MS;
    gesture = { name, at: performance.now() };
    pushed = !continues;
    if (pushed) {
      if (page.state && timer !== undefined) record("replaceState", page.state);
      entry = Math.random();
      record("pushState", state);
    }
    sameEvent = true;
    queueMicrotask(() => {
      sameEvent = false;
    });
  }
  show({ state });
  scheduleWrite();
}

export const stateOfCalculator = (id: CalculatorId = "pulls"): PageState => visited.get(id) ?? stateOfPreset(id);

function arrive(state: PageState): void {
  gesture = { name: "", at: 0 };
  show({ state });
  scheduleWrite();
}

async function openAddress(): Promise<void> {
  const { hash } = location;
  const saved: unknown = history.state;
  if (!saved && hash.length <= 1) return arrive(stateOfCalculator());
  const waiting: Page = {};
  show(waiting);
  const reply = await call<{ state: PageState }>(saved ? "read_state" : "read_link", saved ? toJson(saved) : hash);
  if (page !== waiting) return;
  if (reply.error) show({ broken: reply.error });
  else arrive(reply.state);
}

export function openPage(): void {
  opening = openAddress();
  addEventListener("popstate", ({ state }) => {
    entry = state?.entry ?? Math.random();
    const known = entries.get(entry);
    if (known) arrive(known);
    else opening = openAddress();
  });
}

/** Keeps one worker alive, and replaces it after a panic or a hang without dropping other tasks. */

import type { FromWorker, Task, ToWorker } from "./protocol";

export interface Listener {
  done(reply: string): void;
  update?(progress: number, draft: string | undefined): void;
}

/** Seconds of silence from a busy worker that count as a hang. */
const HANG_SECONDS = 20;

const pending = new Map<number, { task: Task; listener: Listener }>();
let lastId = 0;
let wasm: ArrayBuffer | undefined;
let script: string | undefined;
let worker: Worker | undefined;
let failure: "no_wasm" | "not_loaded" | undefined;
let silentSeconds = 0;

const post = (message: ToWorker): void => worker?.postMessage(message);
const refusal = (code: string): string => JSON.stringify({ error: { code, path: "" } });

function finish(id: number, reply: string): void {
  const listener = pending.get(id)?.listener;
  pending.delete(id);
  listener?.done(reply);
}

function giveUp(code: NonNullable<typeof failure>): void {
  failure = code;
  for (const id of [...pending.keys()]) finish(id, refusal(code));
}

function receive({ data }: MessageEvent<FromWorker>): void {
  silentSeconds = 0;
  if ("unsupported" in data) giveUp("no_wasm");
  else if ("crashed" in data) restart(data.id);
  else if ("progress" in data) pending.get(data.id)?.listener.update?.(data.progress, data.draft);
  else finish(data.id, data.reply);
}

function startWorker(): void {
  if (!wasm) return;
  try {
    // A classic worker from a blob also starts from file://, and restarts without the network.
    script ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
    worker = new Worker(script);
  } catch {
    giveUp("no_wasm");
    return;
  }
  worker.onmessage = receive;
  worker.onerror = (): void => giveUp("no_wasm");
  post({ wasm });
  for (const [id, { task }] of pending) post({ id, task });
}

function restart(culprit: number): void {
  const listener = pending.get(culprit)?.listener;
  pending.delete(culprit);
  if (worker) worker.onerror = null;
  worker?.terminate();
  silentSeconds = 0;
  startWorker();
  listener?.done(refusal("crashed"));
}

/** Counts ticks rather than reading a clock, so a sleeping phone is not taken for a hang. */
function watchForHang(): void {
  silentSeconds = pending.size > 0 ? silentSeconds + 1 : 0;
  if (silentSeconds < HANG_SECONDS) return;
  const tasks = [...pending];
  const running = tasks.find(([, { task }]) => "urgent" in task && task.urgent) ?? tasks[0];
  if (running) restart(running[0]);
}

async function loadWasm(): Promise<ArrayBuffer> {
  const source = document.getElementById("wasm");
  if (source instanceof HTMLLinkElement) {
    const response = await fetch(source.href);
    if (!response.ok) throw new Error(response.statusText);
    return response.arrayBuffer();
  }
  const binary = atob(source?.textContent ?? "");
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes.buffer;
}

export async function connect(): Promise<void> {
  if (typeof WebAssembly !== "object") return giveUp("no_wasm");
  try {
    wasm = await loadWasm();
  } catch {
    return giveUp("not_loaded");
  }
  startWorker();
  setInterval(watchForHang, 1000);
}

/** Returns a function that cancels the task; its listener then hears nothing more. */
export function send(task: Task, listener: Listener): () => void {
  const id = ++lastId;
  pending.set(id, { task, listener });
  if (failure) queueMicrotask(() => failure && giveUp(failure));
  else post({ id, task });
  return () => {
    if (pending.delete(id)) post({ cancel: id });
  };
}

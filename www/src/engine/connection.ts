/**
 * Keeps one worker alive. It is replaced after a panic or a hang, and when a task needs a part of the
 * wasm that it lacks; the other tasks go on in the new one.
 */

import { type Part, partFor } from "./parts";
import type { FromWorker, Task, ToWorker } from "./protocol";
import { isMissing, loadWasm } from "./wasm";

export interface Listener {
  done(reply: string): void;
  update?(progress: number, draft: string | undefined): void;
}

interface Pending {
  task: Task;
  listener: Listener;
  part: Part | undefined;
}

/** Seconds of silence from a busy worker that count as a hang. */
const HANG_SECONDS = 20;

const pending = new Map<number, Pending>();
const loading = new Set<Part | undefined>();
let lastId = 0;
let wasm: Uint8Array | undefined;
let script: string | undefined;
let worker: Worker | undefined;
let silentSeconds = 0;

const post = (message: ToWorker): void => worker?.postMessage(message);
const refusal = (code: string): string => JSON.stringify({ error: { code, path: "" } });
/** The tasks that the worker has, as opposed to those waiting for their part. */
const posted = (): [number, Pending][] => [...pending].filter(([, { part }]) => worker && !isMissing(part));

function finish(id: number, reply: string): void {
  const listener = pending.get(id)?.listener;
  pending.delete(id);
  listener?.done(reply);
}

function stopWorker(): void {
  if (worker) Object.assign(worker, { onmessage: null, onerror: null }).terminate();
  worker = undefined;
  silentSeconds = 0;
}

function refuseAll(): void {
  stopWorker();
  for (const id of [...pending.keys()]) finish(id, refusal("no_wasm"));
}

function startWorker(): void {
  stopWorker();
  if (!wasm) return;
  try {
    // A classic worker from a blob also starts from file://, and restarts without the network.
    script ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
    worker = Object.assign(new Worker(script), { onmessage: receive, onerror: refuseAll });
  } catch {
    refuseAll();
    return;
  }
  post({ wasm });
  for (const [id, { task }] of posted()) post({ id, task });
}

function recoverFrom(culprit: number): void {
  const listener = pending.get(culprit)?.listener;
  pending.delete(culprit);
  startWorker();
  listener?.done(refusal("crashed"));
}

function receive({ data }: MessageEvent<FromWorker>): void {
  silentSeconds = 0;
  if ("unsupported" in data) refuseAll();
  else if ("crashed" in data) recoverFrom(data.id);
  else if ("progress" in data) pending.get(data.id)?.listener.update?.(data.progress, data.draft);
  else finish(data.id, data.reply);
}

async function load(part: Part | undefined): Promise<void> {
  if (loading.has(part)) return;
  loading.add(part);
  const grows = isMissing(part);
  const loaded = await loadWasm(part).catch(() => undefined);
  loading.delete(part);
  if (!loaded) {
    for (const [id, task] of [...pending]) if (task.part === part) finish(id, refusal("not_loaded"));
  } else if (typeof WebAssembly !== "object") {
    refuseAll();
  } else if (grows || !worker) {
    wasm = loaded;
    startWorker();
  }
}

/** Starts to fetch a part that a task will soon need. */
export function prepare(part: Part): void {
  if (isMissing(part)) void load(part);
}

/** Returns a function that cancels the task; its listener then hears nothing more. */
export function send(task: Task, listener: Listener): () => void {
  const id = ++lastId;
  const part = partFor(task);
  pending.set(id, { task, listener, part });
  if (worker && !isMissing(part)) post({ id, task });
  else void load(part);
  return () => {
    if (pending.delete(id)) post({ cancel: id });
  };
}

// Counts ticks rather than reading a clock, so a sleeping phone is not taken for a hang.
setInterval(() => {
  const tasks = posted();
  silentSeconds = tasks.length > 0 ? silentSeconds + 1 : 0;
  const running = tasks.find(([, { task }]) => "urgent" in task && task.urgent) ?? tasks[0];
  if (running && silentSeconds >= HANG_SECONDS) recoverFrom(running[0]);
}, 1000);

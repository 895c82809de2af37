/**
 * Keeps one worker alive. It is replaced after a panic or a hang, and when a task needs a part of the
 * wasm that it lacks; the other tasks start again in the new one.
 */

import type { DownloadError } from "./download";
import type { FromWorker, Task, ToWorker } from "./protocol";
import { hasPart, loadPart, loadWasm } from "./wasm";

export { prepare } from "./wasm";

export interface Listener<Reply = unknown, Draft = unknown> {
  done(reply: Reply): void;
  update?(progress: number, draft: Draft | undefined): void;
}

interface Pending {
  task: Task;
  listener: Listener;
  /** It is kept from the worker until its part has arrived. */
  awaitsPart?: boolean;
}

/** Seconds of silence from a busy worker that count as a hang. */
const HANG_SECONDS = 20;

const pending = new Map<number, Pending>();
let lastId = 0;
let script: string | undefined;
let worker: Worker | undefined;
let workerHasWasm = false;
let silentSeconds = 0;

const post = (message: ToWorker): void => worker?.postMessage(message);
const posted = (): [number, Pending][] => [...pending].filter(([, { awaitsPart }]) => !awaitsPart);

function finish(id: number, reply: unknown): void {
  const listener = pending.get(id)?.listener;
  pending.delete(id);
  listener?.done(reply);
}

const refuse = (id: number, code: string): void => finish(id, { error: { code, path: "" } });

function stopWorker(): void {
  if (worker) Object.assign(worker, { onmessage: null, onerror: null }).terminate();
  worker = undefined;
  workerHasWasm = false;
  silentSeconds = 0;
}

function refuseAll(code: string): void {
  stopWorker();
  for (const id of [...pending.keys()]) refuse(id, code);
}

function newWorker(): Worker | undefined {
  if (typeof WebAssembly !== "object") return undefined;
  try {
    // A classic worker from a blob also starts from file://, and restarts without the network.
    script ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
    return Object.assign(new Worker(script), { onmessage: receive, onerror: () => refuseAll("no_wasm") });
  } catch {
    return undefined;
  }
}

/** The worker starts up, and takes its tasks, while the wasm is still on its way. */
async function startWorker(): Promise<void> {
  stopWorker();
  worker = newWorker();
  // Later, so that no listener hears before `send` has returned.
  if (!worker) return queueMicrotask(() => refuseAll("no_wasm"));
  const started = worker;
  for (const [id, { task }] of posted()) post({ id, task });
  try {
    started.postMessage({ pieces: await loadWasm() } satisfies ToWorker);
    if (worker === started) workerHasWasm = true;
  } catch (error) {
    if (worker === started)
      refuseAll((error as Partial<DownloadError>).code === "not_loaded" ? "not_loaded" : "damaged");
  }
}

function recoverFrom(culprit: number): void {
  stopWorker();
  refuse(culprit, "crashed");
  if (!worker) void startWorker();
}

async function supplyPart(id: number, part: number): Promise<void> {
  const needy = pending.get(id);
  if (needy && !hasPart(part)) needy.awaitsPart = true;
  stopWorker();
  if (posted().length > 0) void startWorker();
  if (needy && !needy.awaitsPart) return;
  try {
    // Also for a task that was cancelled meanwhile: the edit that replaced it will want the same code.
    await loadPart(part);
    if (!needy) return;
    needy.awaitsPart = false;
    // A worker that was started meanwhile asks for the part again, and the next one is given it.
    if (pending.has(id)) dispatch(id, needy.task);
  } catch (error) {
    refuse(id, (error as DownloadError).code);
  }
}

function receive({ data }: MessageEvent<FromWorker>): void {
  silentSeconds = 0;
  if ("unsupported" in data) refuseAll("no_wasm");
  else if ("needsPart" in data) void supplyPart(data.id, data.needsPart);
  else if ("crashed" in data) recoverFrom(data.id);
  else if ("progress" in data) pending.get(data.id)?.listener.update?.(data.progress, data.draft);
  else finish(data.id, data.reply);
}

function dispatch(id: number, task: Task): void {
  if (worker) post({ id, task });
  else void startWorker();
}

/** Returns a function that cancels the task; its listener then hears nothing more. */
export function send<Reply, Draft>(task: Task, listener: Listener<Reply, Draft>): () => void {
  const id = ++lastId;
  pending.set(id, { task, listener });
  dispatch(id, task);
  return () => {
    if (pending.delete(id)) post({ cancel: id });
  };
}

// Counts ticks rather than reading a clock, so a sleeping phone is not taken for a hang.
setInterval(() => {
  const tasks = workerHasWasm ? posted() : [];
  silentSeconds = tasks.length > 0 ? silentSeconds + 1 : 0;
  const running = tasks.find(([, { task }]) => "urgent" in task && task.urgent) ?? tasks[0];
  if (running && silentSeconds >= HANG_SECONDS) recoverFrom(running[0]);
}, 1000);

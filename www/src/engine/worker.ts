/** Runs the wasm in short slices, reading its messages in between so that an edit pre-empts. */

import init, * as core from "../generated/bindings";
import type { FromWorker, Task, ToWorker } from "./protocol";

interface Job {
  id: number;
  task: Task;
  run?: core.Run;
  /** When the page last heard of this job. */
  heard: number;
  /** Its progress at the last draft. */
  drafted: number;
}

const SLICE_MS = 12;
const UPDATE_MS = 120;
/** A simulation is also drafted each time its runs grow by this factor, however fast it is. */
const DRAFT_GROWTH = 1.25;

const jobs: Job[] = [];
let ready = false;
let scheduled = false;

const post = (message: FromWorker): void => postMessage(message);

// A message to oneself comes back at once, where nested timeouts wait 4 ms.
const alarm = new MessageChannel();
alarm.port1.onmessage = (): void => {
  scheduled = false;
  work();
};

function remove(job: Job): void {
  jobs.splice(jobs.indexOf(job), 1);
  job.run?.free();
}

function slice(job: Job): string | undefined {
  const { id, task } = job;
  if ("call" in task) return core[task.call](task.text);
  const end = performance.now() + SLICE_MS;
  job.run ??= new core.Run(task.scenario, task.mode, task.seed);
  const { run } = job;
  const due = performance.now() - job.heard > UPDATE_MS;
  if (due && task.mode === "live") run.request_draft();
  let grown = false;
  do {
    const reply = run.advance();
    if (reply !== undefined) return reply;
    grown = task.mode === "live" && task.seed !== undefined && run.progress() > job.drafted * DRAFT_GROWTH;
  } while (!grown && performance.now() < end);
  if (grown) {
    job.drafted = run.progress();
    run.request_draft();
  }
  const draft = run.take_draft();
  if (draft !== undefined || due) {
    post({ id, progress: run.progress(), draft });
    job.heard = performance.now();
  }
  return undefined;
}

function work(): void {
  const job =
    jobs.find(({ task }) => "call" in task) ?? jobs.find(({ task }) => "urgent" in task && task.urgent) ?? jobs[0];
  if (!job || !ready) return;
  try {
    const reply = slice(job);
    if (reply !== undefined) {
      post({ id: job.id, reply });
      remove(job);
    } else {
      // Background jobs take turns, so that a quick one never waits for a slow one.
      jobs.push(...jobs.splice(jobs.indexOf(job), 1));
    }
  } catch {
    // After a panic the wasm's memory cannot be trusted; the page starts a new worker.
    ready = false;
    post({ id: job.id, crashed: true });
  }
  if (jobs.length > 0 && !scheduled) {
    scheduled = true;
    alarm.port2.postMessage(null);
  }
}

async function start(wasm: Uint8Array): Promise<void> {
  try {
    await init({ module_or_path: wasm });
    ready = true;
    work();
  } catch {
    post({ unsupported: true });
  }
}

self.onmessage = ({ data }: MessageEvent<ToWorker>): void => {
  if ("wasm" in data) {
    void start(data.wasm);
  } else if ("cancel" in data) {
    const job = jobs.find(({ id }) => id === data.cancel);
    if (job) remove(job);
  } else {
    jobs.push({ ...data, heard: performance.now(), drafted: 0 });
    if (!scheduled) work();
  }
};

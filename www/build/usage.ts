/** Finds which of the wasm's functions a first answer runs, by opening every preset in a marked copy. */

import { pathToFileURL } from "node:url";
import { Cursor, number, openModule } from "../src/engine/parts";
import type * as Bindings from "../src/generated/bindings";
import { readPresets } from "./presets";

/** A preset runs this far: to its end if it is exact, and else through several drafts. */
const MOST_PAUSES = 60;
/** What the clock is said to show between two pauses, so that every build finds the same functions. */
const PAUSE_MS = 10;

/** Code that fewer of a calculator's presets run is fetched by those alone. */
const USUAL_SHARE = 0.25;

/** The body, first setting the byte at address `place`. Memory begins with the far end of the stack. */
function marking(body: Uint8Array, place: number): Uint8Array {
  const locals = new Cursor(body);
  for (let groups = locals.number(); groups > 0; groups--) {
    locals.number();
    locals.number();
  }
  // i32.const 0, i32.const 1, i32.store8 with the offset `place`.
  const mark = Uint8Array.of(0x41, 0, 0x41, 1, 0x3a, 0, ...number(place));
  return Buffer.concat([body.subarray(0, locals.at), mark, body.subarray(locals.at)]);
}

/** What the first preset runs, since the calculator opens on it, and what enough of the others do. */
function usual(runs: number[][]): Set<number> {
  const counts = new Map<number, number>();
  for (const place of runs.flat()) counts.set(place, (counts.get(place) ?? 0) + 1);
  const common = [...counts].flatMap(([place, count]) => (count >= USUAL_SHARE * runs.length ? place : []));
  return new Set([...(runs[0] ?? []), ...common]);
}

/** By scenario key, the places of the functions that its presets usually run. `glue` is the path of the bindings' script. */
export async function usedByPresets(wasm: Uint8Array, glue: string): Promise<Map<string, Set<number>>> {
  const { bodies, close } = openModule(wasm);
  const core: typeof Bindings = await import(pathToFileURL(glue).href);
  const { memory } = core.initSync({ module: close(bodies.map(marking)) });
  const marks = (): Uint8Array => new Uint8Array(memory.buffer, 0, bodies.length);
  const marked = (): number[] => [...marks().entries()].flatMap(([place, mark]) => (mark ? place : []));
  const atStart = marked();

  const realClock = performance.now;
  let now = 0;
  performance.now = (): number => {
    now += PAUSE_MS;
    return now;
  };
  const runs = new Map<string, number[][]>();
  for (const { id, scenario } of readPresets()) {
    marks().fill(0);
    const state = JSON.stringify({ scenario, preset: id, view: {} });
    core.read_state(state);
    core.read_link(`#${core.write_link(state).code}`);
    const remembered = new core.Memory();
    const run = new core.Run(JSON.stringify(scenario), "live", undefined, () => {}, remembered);
    run.advance(MOST_PAUSES * PAUSE_MS);
    run.free();
    remembered.free();
    const key = Object.keys(scenario)[0] ?? "";
    runs.set(key, [...(runs.get(key) ?? []), [...new Set([...atStart, ...marked()])]]);
  }
  performance.now = realClock;
  return new Map(Array.from(runs, ([key, own]) => [key, usual(own)]));
}

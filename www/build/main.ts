/** The last step of `cargo xtask build`: turns the page's source and the bindings into the site. */

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { floorFaults } from "./floor";
import { makeSite } from "./site";
import { type SplitWasm, split } from "./split";
import { usedByPresets } from "./usage";

const WWW = join(import.meta.dirname, "..");

const text = { type: "string" } as const;
const { values } = parseArgs({ options: { bindings: text, out: text, template: text, release: { type: "boolean" } } });
const { bindings, template, out, release } = values;
if (!bindings || !template || !out) throw new Error("Run `cargo xtask build`: this script is its last step.");

// The worker imports the glue. It is written only if it differs, so that a watcher does not build again.
mkdirSync(join(WWW, "src/generated"), { recursive: true });
for (const name of ["bindings.js", "bindings.d.ts"]) {
  const glue = readFileSync(join(bindings, name));
  const copy = join(WWW, "src/generated", name);
  if (!existsSync(copy) || !glue.equals(readFileSync(copy))) writeFileSync(copy, glue);
}

const whole = readFileSync(join(bindings, "bindings.wasm"));

async function inParts(folder: string): Promise<SplitWasm> {
  const used = await usedByPresets(whole, join(folder, "bindings.js"));
  return split(readFileSync(join(folder, "linked.wasm")), whole, used);
}

const site = await makeSite({
  template: readFileSync(template, "utf8"),
  wasm: release ? await inParts(bindings) : { whole, base: whole, parts: new Map() },
  publicUrl: (process.env.ODDSMITH_PUBLIC_URL ?? "").replace(/[^/]$/, "$&/"),
  offline: !process.env.ODDSMITH_NO_OFFLINE,
});

const tooNew = [...site].flatMap(([name, content]) => floorFaults(name, content));
for (const fault of tooNew) console.error(fault);
if (release && tooNew.length > 0) process.exit(1);

mkdirSync(out, { recursive: true });
for (const [name, content] of site) writeFileSync(join(out, name), content);
for (const name of readdirSync(out)) if (!site.has(name)) rmSync(join(out, name), { recursive: true });

/** Bundles the page, its worker and the service worker with esbuild. */

import { basename, join } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { presets } from "./presets";

const WWW = join(import.meta.dirname, "..");
const OUTPUT = { target: ["chrome96", "safari15", "firefox100"], minify: true, charset: "utf8" } satisfies BuildOptions;

/** `constants` replace the globals of src/globals.d.ts. */
function options(entry: string, constants: Record<string, unknown>): BuildOptions {
  return {
    ...OUTPUT,
    entryPoints: [join(WWW, "src", entry)],
    bundle: true,
    plugins: [presets],
    define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
  };
}

/** Everything in one text. */
export async function bundle(entry: string, constants: Record<string, unknown> = {}): Promise<string> {
  const { outputFiles } = await build({ ...options(entry, constants), write: false });
  return outputFiles.map((file) => file.text).join("");
}

/** Writes modules with hashed names into `folder`. `start` is the entry and then what it needs at once. */
export async function bundleModules(
  entry: string,
  constants: Record<string, unknown>,
  folder: string,
): Promise<{ start: string[]; all: string[] }> {
  const names = { entryNames: "oddsmith-[hash]", chunkNames: "chunk-[hash]" };
  const { metafile } = await build({
    ...options(entry, constants),
    ...names,
    format: "esm",
    splitting: true,
    outdir: folder,
    metafile: true,
  });
  const all = Object.keys(metafile.outputs);
  const start = new Set(all.filter((path) => basename(path).startsWith("oddsmith-")));
  for (const path of start) {
    for (const needed of metafile.outputs[path]?.imports ?? [])
      if (needed.kind === "import-statement") start.add(needed.path);
  }
  return { start: [...start].map((path) => basename(path)), all: all.map((path) => basename(path)) };
}

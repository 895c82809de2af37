/** Turns the page's source and the bindings into the finished site. */

import { createHash } from "node:crypto";
import { copyFileSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { bundle, bundleModules } from "./bundle";
import { escapeAttribute, fillPage, settleReloadScript, withoutReloadScript } from "./html";
import { split } from "./split";

const text = { type: "string" } as const;
const { values } = parseArgs({ options: { bindings: text, out: text, template: text, split: { type: "boolean" } } });
const { bindings, out } = values;
if (!bindings || !out) throw new Error("Run `cargo xtask build`: this script is its last step.");
const staged = (name: string): string => join(out, name);
const publicUrl = process.env.ODDSMITH_PUBLIC_URL ?? "";

const digest = (content: string | Buffer): string => createHash("sha256").update(content).digest("hex").slice(0, 12);

function writeHashed(extension: string, content: string | Buffer): string {
  const name = `oddsmith-${digest(content)}.${extension}`;
  writeFileSync(staged(name), content);
  return name;
}

const template = readFileSync(values.template ?? join(import.meta.dirname, "../index.html"), "utf8");
const generated = join(import.meta.dirname, "../src/generated");
mkdirSync(generated, { recursive: true });
for (const name of ["bindings.js", "bindings.d.ts"]) copyFileSync(join(bindings, name), join(generated, name));
const whole = readFileSync(join(bindings, "bindings.wasm"));
const wasm = values.split ? split(whole) : { whole, base: whole, parts: new Map<string, Buffer>() };
rmSync(out, { recursive: true, force: true });
const constants = {
  WORKER_SOURCE: await bundle("engine/worker.ts"),
  WORKS_OFFLINE: !process.env.ODDSMITH_NO_OFFLINE,
};
const modules = await bundleModules("main.tsx", constants, out);
const [entry, ...imported] = modules.start;
const styles = await bundle("styles/index.css");
cpSync(join(import.meta.dirname, "../static"), out, { recursive: true });

const files = { wasm: writeHashed("wasm", wasm.base), styles: writeHashed("css", styles) };
// A part is no module by itself; it is named .wasm because hosts compress by file type.
const parts = Array.from(wasm.parts, ([part, bytes]) => [part, writeHashed(`${part}-part.wasm`, bytes)]);
const page = fillPage(
  settleReloadScript(template),
  publicUrl,
  [
    `<link id="wasm" rel="preload" as="fetch" crossorigin href="${files.wasm}" data-parts="${escapeAttribute(JSON.stringify(parts))}">`,
    `<link rel="stylesheet" href="${files.styles}">`,
    '<link rel="icon" href="icon.svg">',
    '<link rel="apple-touch-icon" href="icon-192.png">',
    '<link rel="manifest" href="manifest.webmanifest">',
    `<script type="module" src="${entry}"></script>`,
    ...imported.map((name) => `<link rel="modulepreload" href="${name}">`),
  ],
  [],
);
writeFileSync(staged("index.html"), page);

const singleFile = fillPage(
  withoutReloadScript(template),
  publicUrl,
  [
    `<style>${styles}</style>`,
    `<link rel="icon" href="data:image/svg+xml;base64,${readFileSync(staged("icon.svg"), "base64")}">`,
  ],
  [
    `<script id="wasm" type="application/wasm">${wasm.whole.toString("base64")}</script>`,
    `<script>${await bundle("main.tsx", constants)}</script>`,
  ],
);
writeFileSync(staged("oddsmith.html"), singleFile);

const serviceWorker = await bundle("tools/offline/service-worker.ts", {
  BUILD: {
    id: digest(page),
    entry,
    files: [
      ...modules.all,
      ...Object.values(files),
      ...parts.map(([, name]) => name),
      "icon.svg",
      "manifest.webmanifest",
    ],
  },
});
writeFileSync(staged("sw.js"), serviceWorker);

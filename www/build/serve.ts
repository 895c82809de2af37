/** `cargo xtask serve`: serves the site, builds it again when a source changes, and reloads open pages. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, watch, writeFileSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { parseArgs } from "node:util";
import sirv from "sirv";

const SOURCES = ["www", "crates/core/src", "crates/wasm/src"];
/** Served pages carry the reload script, so they stay out of dist/. */
const FOLDER = "target/serve";
const RELOAD_SCRIPT = '<script>new EventSource("/builds").onmessage = () => location.reload()</script>';
/** An editor saves in several steps, and git changes many files at once. */
const SETTLE_MS = 150;

const { values } = parseArgs({
  options: { port: { type: "string", default: "8080" }, address: { type: "string", default: "127.0.0.1" } },
});

const pages = new Set<ServerResponse>();
/** Requests wait for it, so that none sees a half-written site. */
let building = Promise.resolve();
let queued = false;

async function build(): Promise<void> {
  queued = false;
  mkdirSync(FOLDER, { recursive: true });
  const template = readFileSync("www/index.html", "utf8").replace("</body>", `${RELOAD_SCRIPT}</body>`);
  writeFileSync(join(FOLDER, "index.html"), template);
  const env = { ...process.env, TRUNK_STAGING_DIR: FOLDER };
  const [status] = await once(spawn("cargo", ["xtask", "stage"], { env, stdio: "inherit" }), "exit");
  if (status !== 0) return console.error("The build failed. It starts again at the next change.");
  for (const page of pages) page.write("data: built\n\n");
  console.log(`Serving http://${values.address}:${(server.address() as AddressInfo).port}/`);
}

function queueBuild(): void {
  if (queued) return;
  queued = true;
  building = building.then(() => new Promise((settled) => setTimeout(settled, SETTLE_MS))).then(build);
}

const serveFile = sirv(FOLDER, { dev: true });
const server = createServer(async (request, response) => {
  if (request.url === "/builds") {
    pages.add(response.writeHead(200, { "Content-Type": "text/event-stream" }));
    response.on("close", () => pages.delete(response)).flushHeaders();
  } else {
    await building;
    serveFile(request, response);
  }
});

try {
  await once(server.listen(Number(values.port), values.address), "listening");
} catch (error) {
  console.error(`Cannot serve on port ${values.port}; choose another with --port. ${(error as Error).message}`);
  process.exit(1);
}
queueBuild();
for (const folder of SOURCES)
  watch(folder, { recursive: true }, (_, name) => name?.includes("generated") || queueBuild());

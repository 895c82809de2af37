import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "./server";

/** Fetched only on a download, by a link's unfurler, or on installing the page. */
const ON_DEMAND = ["oddsmith.html", "preview.png", "icon-512.png"];

export function firstLoadBytes() {
  const files = readdirSync(DIST).filter((name) => !ON_DEMAND.includes(name));
  return files.reduce((total, name) => total + gzipSync(readFileSync(join(DIST, name)), { level: 9 }).length, 0);
}

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** `cargo xtask` sets CHROMIUM; PATH serves when Playwright is run directly. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM || onPath("chromium"),
  args: ["--disable-gpu", "--disable-quic"],
};

/** Bundles www/presets. */

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Plugin } from "esbuild";

/** `import files from "presets"` gives every file of www/presets, so a new game needs no code. */
export const presets: Plugin = {
  name: "presets",
  setup(builder) {
    builder.onResolve({ filter: /^presets$/ }, ({ path }) => ({ path, namespace: "presets" }));
    builder.onLoad({ filter: /./, namespace: "presets" }, () => {
      const folder = join(import.meta.dirname, "../presets");
      const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".json"));
      const files = names.sort().map((name): unknown => ({
        id: basename(name, ".json"),
        ...JSON.parse(readFileSync(join(folder, name), "utf8")),
      }));
      return { contents: JSON.stringify(files), loader: "json" };
    });
  },
};

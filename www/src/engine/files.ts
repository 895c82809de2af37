/** What the build tells the page of the site's other files. */

import type { BuiltFile } from "./download";

export interface PartFile extends BuiltFile {
  /** A calculator's scenario key, or the name of another part (see build/split.ts). */
  key: string;
  /** The page's scripts for the same calculator. */
  scripts: string[];
}

export interface SiteFiles {
  wasm: BuiltFile;
  parts: PartFile[];
  singleFile: BuiltFile;
}

/** Absent in the single file, which holds everything itself. */
export const siteFiles: SiteFiles | null = JSON.parse(document.getElementById("files")?.textContent ?? "null");

/** What the build supplies. */

declare const WORKER_SOURCE: string;
declare const WORKS_OFFLINE: boolean;
declare const BUILD: { id: string; files: import("./engine/download").BuiltFile[] };

declare module "catalogue" {
  export const games: import("./model/preset").Game[];
  /** Every preset, in order. */
  export const listings: import("./model/preset").Listing[];
  /** By calculator. */
  export const presetFiles: Record<string, () => Promise<{ default: import("./model/preset").PresetFile[] }>>;
}

/** What the build supplies. */

declare const WORKER_SOURCE: string;
declare const WORKS_OFFLINE: boolean;
declare const BUILD: { id: string; entry: string; files: string[] };

declare module "presets" {
  const files: import("./calculators/calculator").Preset<Record<string, unknown>>[];
  export default files;
}

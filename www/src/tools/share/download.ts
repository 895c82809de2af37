/** How long a browser may take to start reading a download. */
const KEEP_MS = 60_000;

export function download(name: string, content: string | Blob, type = "application/json"): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

/** The byte-order mark makes Excel read it as UTF-8. */
export const downloadCsv = (name: string, text: string): void => download(name, `\ufeff${text}`, "text/csv");

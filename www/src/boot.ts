/** Says why, if the page's scripts did not start. It is inlined, and written for browsers older than the rest. */

import { retry } from "./engine/retry";

/** What the oldest supported browsers were the first to have. */
const isRecent = (): boolean => "BigInt64Array" in window && "any" in Promise && "replaceChildren" in Element.prototype;

function cause(): string {
  if (!isRecent()) return "old_browser";
  return location.protocol === "file:" && document.getElementById("files") ? "folder" : "not_loaded";
}

// By now the scripts have run or failed, and a page that started has replaced this notice.
addEventListener("load", () => {
  const notice = document.getElementById("starting");
  if (!notice) return;
  for (const part of Array.from(notice.children)) {
    (part as HTMLElement).hidden = part.getAttribute("data-when") !== cause();
  }
  notice.querySelector("button")?.addEventListener("click", retry);
});

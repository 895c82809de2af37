/** Downloads the whole product as one file, which is checked before it is saved. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type BuiltFile, type DownloadError, download as fetchChecked } from "../../engine/download";
import { words } from "../../text/language";
import { download } from "../share/download";

const t = words({
  download: ["Download as one file", "下载单文件版"],
  downloading: ["Downloading…", "正在下载…"],
  not_loaded: [
    "The file could not be fetched. It is not part of the offline copy: connect and try again.",
    "下载失败。离线副本不含这个文件，请联网后重试。",
  ],
  damaged: [
    "The file that arrived is damaged, or of a newer version. Reload or update the page and try again.",
    "收到的文件已损坏，或属于更新的版本。请刷新或更新页面后重试。",
  ],
});

export function SingleFile({ file }: { file: BuiltFile }): JSX.Element {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<DownloadError["code"]>();

  async function save(event: Event): Promise<void> {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    setFailure(undefined);
    try {
      download(file.name, await fetchChecked(file), "text/html");
    } catch (error) {
      setFailure((error as DownloadError).code);
    }
    setBusy(false);
  }

  return (
    <>
      <a class="button" href={file.name} download={file.name} aria-busy={busy} onClick={save}>
        {busy ? t.downloading : t.download}
      </a>
      {failure && (
        <span class="problem" role="alert">
          {t[failure]}
        </span>
      )}
    </>
  );
}

/** The ways to share, one panel each. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Shown } from "../../calculators/shown";
import type { Chart } from "../../charts/chart";
import { Strip } from "../../controls/choices";
import { Hint, Problem } from "../../controls/Field";
import type { PageState } from "../../model/state";
import { CopyBox, ShareSheet } from "./CopyBox";
import { chartSvg } from "./chart-svg";
import { downloadCsv } from "./csv";
import { download } from "./download";
import { t } from "./messages";
import { drawPicture } from "./picture";
import { type Markup, writePost } from "./post";
import { save } from "./saved";
import { downloadScenario } from "./scenario-file";

export interface Shareable {
  state: PageState;
  /** Undefined unless it is the finished answer to `state`. */
  shown: Shown | undefined;
  pinned: Shown | undefined;
}

interface Answer {
  shown: Shown;
  pinned: Shown | undefined;
  url: string;
}

const SVG_WIDTH = 720;

export function PostPanel({ shown, pinned, url }: Answer): JSX.Element {
  const [markup, setMarkup] = useState<Markup>("plain");
  const text = writePost(markup, shown, pinned, url);
  return (
    <>
      <Strip<Markup>
        label={t.markup}
        value={markup}
        onChange={setMarkup}
        options={[
          ["plain", t.plain],
          ["markdown", "Markdown"],
          ["bbcode", "BBCode"],
        ]}
      />
      <CopyBox label={t.post} action={t.copyPost} text={text} rows={9} data={{ text }} />
    </>
  );
}

export function PicturePanel({ shown, pinned, url, chart }: Answer & { chart: Chart | undefined }): JSX.Element {
  const [picture, setPicture] = useState<{ source: string; file: File } | "failed">();
  useEffect(() => {
    let wanted = true;
    drawPicture(shown, pinned, chart, url).then(
      // A data address, because WeChat cannot save a blob by a long press.
      (canvas) =>
        canvas.toBlob(
          (blob) =>
            wanted &&
            setPicture(
              blob
                ? { source: canvas.toDataURL(), file: new File([blob], "oddsmith.png", { type: blob.type }) }
                : "failed",
            ),
        ),
      () => setPicture("failed"),
    );
    return () => {
      wanted = false;
    };
  }, [shown, pinned, url, chart?.id]);
  if (picture === "failed") return <Problem>{t.noPicture}</Problem>;
  if (!picture) return <progress aria-label={t.picture} />;
  return (
    <>
      <div class="actions">
        <button
          type="button"
          class="primary"
          onClick={() => download(picture.file.name, picture.file, picture.file.type)}
        >
          {t.downloadPicture}
        </button>
        <ShareSheet data={{ files: [picture.file] }} />
      </div>
      <Hint>{t.longPress}</Hint>
      <img src={picture.source} alt={shown.headline.sentence} />
    </>
  );
}

export function ScenarioButton({ state, shown }: Omit<Shareable, "pinned">): JSX.Element {
  return (
    <button type="button" onClick={() => downloadScenario(state, shown?.report)}>
      {t.json}
    </button>
  );
}

export function FilesPanel({ chart, ...shareable }: Shareable & { chart: Chart | undefined }): JSX.Element {
  return (
    <div class="actions">
      {chart && (
        <button type="button" onClick={() => downloadCsv(chart)}>
          {t.csv}
        </button>
      )}
      {chart && (
        <button
          type="button"
          onClick={() => download(`oddsmith-${chart.id}.svg`, chartSvg(chart, SVG_WIDTH).markup, "image/svg+xml")}
        >
          {t.svg}
        </button>
      )}
      <ScenarioButton {...shareable} />
    </div>
  );
}

export function SavePanel({ state, shown }: Shareable): JSX.Element {
  const [name, setName] = useState("");
  const [saved, setSaved] = useState<boolean>();
  const suggested = shown?.headline.sentence ?? new Date().toLocaleString();

  function submit(event: Event): void {
    event.preventDefault();
    setSaved(save(name.trim() || suggested, state));
  }

  return (
    <form onSubmit={submit}>
      <input
        type="text"
        aria-label={t.name}
        placeholder={suggested}
        maxLength={200}
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <div class="actions">
        <button type="submit" class="primary">
          {t.saveHere}
        </button>
        {saved === false && <ScenarioButton state={state} shown={shown} />}
        <span class="hint" role="status">
          {saved && t.saved}
        </span>
      </div>
      {saved === false && <Problem>{t.notSaved}</Problem>}
    </form>
  );
}

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { current } from "../../calculators/answer";
import { faultMessage } from "../../calculators/faults";
import { answerSentence } from "../../calculators/shown";
import { Select, Strip } from "../../controls/choices";
import { Dialog } from "../../controls/Dialog";
import { Hint, Problem } from "../../controls/Field";
import type { Reply } from "../../engine/engine";
import { page } from "../../model/store";
import { formatNumber } from "../../text/format";
import { withPinned } from "../comparison";
import { CopyBox } from "./CopyBox";
import { LONG_LINK, linkTo } from "./link";
import { t } from "./messages";
import { FilesPanel, PicturePanel, PostPanel, SavePanel, ScenarioButton, type Shareable } from "./panels";

const TABS = ["link", "post", "picture", "files", "save"] as const;

export function ShareDialog({ onClose }: { onClose(): void }): JSX.Element {
  const shareable = { state: page.value.state, shown: current.value } as Shareable;
  const { state, shown, pinned } = shareable;
  const [tab, setTab] = useState<(typeof TABS)[number]>("link");
  const [chartId, setChartId] = useState<string>();
  const [link, setLink] = useState<Reply<{ url: string }>>();
  useEffect(() => void linkTo(state).then(setLink), [state]);
  const url = link && !link.error ? link.url : undefined;
  const charts = withPinned(shown?.charts ?? [], pinned);
  const chart = charts.find(({ id }) => id === chartId) ?? charts[0];
  const hasLink = tab === "link" || tab === "post";
  return (
    <Dialog title={t.share} onClose={onClose}>
      <Strip label={t.what} options={TABS.map((name) => [name, t[name]])} value={tab} onChange={setTab} />
      {(tab === "picture" || tab === "files") && charts.length > 1 && (
        <Select
          label={t.chart}
          options={charts.map(({ id, title }) => [id, title])}
          value={chart?.id}
          onChange={setChartId}
        />
      )}
      {tab === "link" && url && (
        <CopyBox
          label={t.link}
          action={t.copyLink}
          text={url}
          rows={4}
          data={{ url, text: shown && answerSentence(shown) }}
        />
      )}
      {tab === "post" && url && shown && <PostPanel shown={shown} pinned={pinned} url={url} />}
      {tab === "picture" && url && shown && <PicturePanel shown={shown} pinned={pinned} url={url} chart={chart} />}
      {tab === "files" && <FilesPanel {...shareable} chart={chart} />}
      {tab === "save" && <SavePanel {...shareable} />}
      {link?.error && <Problem>{faultMessage(link.error)}</Problem>}
      <Hint>{!shown && (tab === "post" || tab === "picture") && t.noAnswer}</Hint>
      <Hint>{hasLink && url?.startsWith("file:") && t.localLink}</Hint>
      {hasLink && url && url.length > LONG_LINK && (
        <p class="warning">
          {t.longLink(formatNumber(url.length, 0))} <ScenarioButton state={state} shown={shown} />
        </p>
      )}
    </Dialog>
  );
}

/** A forum post: the sentence, a small table, and the link on a line of its own. */

import { answerSentence, type Shown } from "../../calculators/shown";
import { figureText, marginText } from "../../controls/Figures";
import { t } from "./messages";

export type Markup = "plain" | "markdown" | "bbcode";
type Row = [label: string, value: string];

interface Writer {
  /** Makes text mean only itself. */
  escape(text: string): string;
  strong(text: string): string;
  table(head: Row, rows: Row[]): string[];
  link(url: string): string;
}

const WRITERS: Record<Markup, Writer> = {
  plain: {
    escape: (text) => text,
    strong: (text) => text,
    table: (_, rows) => rows.map(([label, value]) => `${label}: ${value}`),
    link: (url) => url,
  },
  markdown: {
    escape: (text) => text.replace(/[\\`*_[\]|#~^$!]/g, "\\$&").replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`),
    strong: (text) => `**${text}**`,
    table: (head, rows) => [head, ["---", "--:"], ...rows].map((cells) => `| ${cells.join(" | ")} |`),
    link: (url) => url,
  },
  bbcode: {
    // Forums share no escape for brackets; the full-width ones look alike and mean nothing.
    escape: (text) => text.replaceAll("[", "［").replaceAll("]", "］"),
    strong: (text) => `[b]${text}[/b]`,
    table: (_, rows) => [
      "[table]",
      ...rows.map(([label, value]) => `[tr][td]${label}[/td][td]${value}[/td][/tr]`),
      "[/table]",
    ],
    link: (url) => `[url]${url}[/url]`,
  },
};

/** "exact", or "simulated" with the margin. */
export function methodText({ headline, report }: Shown): string {
  const margin = marginText(headline, report);
  return margin ? `${t.simulated} ${margin}` : t.exact;
}

export function writePost(markup: Markup, shown: Shown, pinned: Shown | undefined, url: string): string {
  const writer = WRITERS[markup];
  const text = (raw: string): string => writer.escape(raw.replace(/\s+/g, " "));
  const rows = shown.figures.map((figure): Row => [text(figure.label), text(figureText(figure, shown.report))]);
  return [
    `${writer.strong(text(answerSentence(shown)))} (${text(methodText(shown))})`,
    pinned && text(t.pinned(answerSentence(pinned))),
    writer.table([t.figure, t.value], rows).join("\n"),
    writer.link(url),
  ]
    .filter(Boolean)
    .join("\n\n");
}

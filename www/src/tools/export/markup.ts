/** A post as text for a forum: its words, its table, and the link on a line of its own. */

import { alignedLines } from "./aligned";
import { t } from "./messages";
import { holdsFigures, isAddress, type Post } from "./post";

/** `bbcode_plain` is for forums without `[table]`, such as stock phpBB. */
export type Markup = "plain" | "markdown" | "bbcode" | "bbcode_plain";

interface Writer {
  /** Makes text mean only itself. */
  escape(text: string): string;
  strong(text: string): string;
  /** The first row is the head. */
  table(rows: string[][], onTheRight: boolean[]): string[];
  link(url: string): string;
}

const unchanged = (text: string): string => text;

const PLAIN: Writer = { escape: unchanged, strong: unchanged, table: alignedLines, link: unchanged };

const MARKDOWN: Writer = {
  escape: (text) =>
    text
      .replace(/[\\`*_[\]|#~^$!]/g, "\\$&")
      .replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`)
      // At the start of a line these would begin a list or a rule.
      .replace(/^(\d+(?=[.)] )|(?=[-+] |--|==))/, "$1\\"),
  strong: (text) => `**${text}**`,
  table([head = [], ...rows], onTheRight) {
    const rule = onTheRight.map((right) => (right ? "--:" : "---"));
    return [head, rule, ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  },
  link: unchanged,
};

const BBCODE: Writer = {
  // Forums share no escape for brackets; the full-width ones look alike and mean nothing.
  escape: (text) => text.replaceAll("[", "［").replaceAll("]", "］"),
  strong: (text) => `[b]${text}[/b]`,
  table([head = [], ...rows]) {
    // Discuz and NGA have no `[th]`.
    const lines = [head.map((text) => text && BBCODE.strong(text)), ...rows];
    const row = (cells: string[]): string => `[tr]${cells.map((text) => `[td]${text}[/td]`).join("")}[/tr]`;
    return ["[table]", ...lines.map(row), "[/table]"];
  },
  link: (url) => `[url]${url}[/url]`,
};

const WRITERS: Record<Markup, Writer> = {
  plain: PLAIN,
  markdown: MARKDOWN,
  bbcode: BBCODE,
  bbcode_plain: { ...BBCODE, table: (rows, onTheRight) => ["[code]", ...alignedLines(rows, onTheRight), "[/code]"] },
};

export function writePost(markup: Markup, post: Post): string {
  const { title, note, heading, method, grid, link } = post;
  const writer = WRITERS[markup];
  const text = (raw: string): string => writer.escape(raw.replace(/[\s\p{Cc}]+/gu, " ").trim());
  const cells = [grid.head, ...grid.rows].map((row) => row.map((cell) => text(cell.text)));
  const onTheRight = grid.head.map((_, column) => holdsFigures(grid, column));
  const paragraphs = [
    title?.trim() && writer.strong(text(title)),
    ...(note ?? "").split("\n").map(text),
    writer.strong(text(heading)) + (method ? ` (${text(method)})` : ""),
    ...post.lead.map(text),
    grid.rows.length > 0 && writer.table(cells, onTheRight).join("\n"),
    ...post.notes.map(text),
    isAddress(link) ? writer.link(link) : `${t.pasteCode}\n${link}`,
  ];
  return paragraphs.filter(Boolean).join("\n\n");
}

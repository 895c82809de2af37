/** Fills the two placeholders of index.html. */

import { createHash } from "node:crypto";

export const escapeAttribute = (text: string): string => text.replaceAll("&", "&amp;").replaceAll('"', "&quot;");

function inlineHashes(html: string, pattern: RegExp): string {
  const hash = (text: string): string => ` 'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  return Array.from(html.matchAll(pattern), (match) => hash(match[1] ?? "")).join("");
}

/** The card databases, which the page asks only when the player taps to look cards up. */
const CARD_LOOKUPS = "https://api.scryfall.com https://db.ygoprodeck.com";

/** Chrome 96 and Safari 15 compile wasm only under 'unsafe-eval'. */
function policy(html: string): string {
  return [
    "default-src 'self'",
    `script-src 'self' 'unsafe-eval'${inlineHashes(html, /<script(?: type="module")?(?: nonce="[^"]*")?>([\s\S]*?)<\/script>/g)}`,
    `style-src 'self'${inlineHashes(html, /<style>([\s\S]*?)<\/style>/g)}`,
    `connect-src 'self' ${CARD_LOOKUPS}`,
    "img-src 'self' data: blob:",
    "worker-src 'self' blob:",
    "child-src 'self' blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

/** `trunk serve` would fill these into its reload script at each request, which would break the script's hash. */
export const settleReloadScript = (html: string): string =>
  html.replace("'{{__TRUNK_ADDRESS__}}'", "location.host").replace("{{__TRUNK_WS_BASE__}}", "/");

export const withoutReloadScript = (html: string): string => html.replace(/<script>[\s\S]*?<\/script>/, "");

export function fillPage(template: string, publicUrl: string, head: string[], bodyEnd: string[]): string {
  const preview = `<meta property="og:image" content="${escapeAttribute(publicUrl ? new URL("preview.png", publicUrl).href : "preview.png")}">`;
  const address = `<meta name="public-url" content="${escapeAttribute(publicUrl)}">`;
  // Functions, because a replacement string would expand the `$&` in minified code.
  const html = template
    .replace(/<\/body>/, (end) => bodyEnd.join("\n") + end)
    .replace(/<meta name="assets"\s*\/?>/, () => [preview, address, ...head].join("\n"));
  return html.replace(
    /<meta name="policy"\s*\/?>/,
    `<meta http-equiv="Content-Security-Policy" content="${policy(html)}">`,
  );
}

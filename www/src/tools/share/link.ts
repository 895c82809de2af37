import { call, type Reply, toJson } from "../../engine/engine";
import type { PageState } from "../../model/state";

/** Longer links do not survive every forum and chat app. */
export const LONG_LINK = 2000;

const isServed = (): boolean => /^https?:$/.test(location.protocol);
const ownAddress = (): string => location.href.replace(/[?#].*/, "");

/** Where others can find the page. A copy opened from a file has only the address that it was built with, if any. */
function publicAddress(): string | undefined {
  return isServed() ? ownAddress() : document.querySelector<HTMLMetaElement>('meta[name="public-url"]')?.content;
}

export const homeAddress = (): string => publicAddress() || ownAddress();

const codeOf = (state: PageState): Promise<Reply<{ code: string }>> => call("write_link", toJson(state));

/** An address that opens the state, if only on this device. */
export async function linkTo(state: PageState): Promise<Reply<{ url: string }>> {
  const reply = await codeOf(state);
  return reply.error ? reply : { url: `${homeAddress()}#${reply.code}` };
}

/** What may be published: a link, or else the code alone, since a file's address names its owner's folders. */
export async function publicLinkTo(state: PageState): Promise<Reply<{ link: string }>> {
  const reply = await codeOf(state);
  const address = publicAddress();
  return reply.error ? reply : { link: address ? `${address}#${reply.code}` : reply.code };
}

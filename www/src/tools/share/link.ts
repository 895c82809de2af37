import { call, type Reply, toJson } from "../../engine/engine";
import { ownAddress, publicAddress } from "../../model/address";
import type { PageState } from "../../model/state";

/** Longer links do not survive every forum and chat app. */
export const LONG_LINK = 2000;

const codeOf = (state: PageState): Promise<Reply<{ code: string }>> => call("write_link", toJson(state));

/** An address that opens the state, if only on this device. */
export async function linkTo(state: PageState): Promise<Reply<{ url: string }>> {
  const reply = await codeOf(state);
  return reply.error ? reply : { url: `${publicAddress(state) ?? ownAddress()}#${reply.code}` };
}

/** What may be published: a link, or else the code alone, since a file's address names its owner's folders. */
export async function publicLinkTo(state: PageState): Promise<Reply<{ link: string }>> {
  const reply = await codeOf(state);
  const address = publicAddress(state);
  return reply.error ? reply : { link: address ? `${address}#${reply.code}` : reply.code };
}

import { call, type Reply, toJson } from "../../engine/engine";
import type { PageState } from "../../model/state";

/** Longer links do not survive every forum and chat app. */
export const LONG_LINK = 2000;

/** A copy opened from a file links to the public address that it was built with, if any. */
export function homeAddress(): string {
  const publicUrl = document.querySelector<HTMLMetaElement>('meta[name="public-url"]')?.content;
  return (location.protocol === "file:" && publicUrl) || location.href.replace(/[?#].*/, "");
}

export async function linkTo(state: PageState): Promise<Reply<{ url: string }>> {
  const reply = await call<{ code: string }>("write_link", toJson(state));
  return reply.error ? reply : { url: `${homeAddress()}#${reply.code}` };
}

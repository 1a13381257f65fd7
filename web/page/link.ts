// Work travels in an address's fragment, which a browser never sends to the server.

import { pack, unpack, type Work } from "./pack.js";

/** Half of what Firefox takes in an address. */
const mostCharacters = 500_000;
const mostBytes = 20e6;

const tooLong =
  "This data is too large for a link, which holds 500,000 characters. Leave it out, or share the offline file.";

/** `show` is for an iframe, and lists the parts to draw. */
export async function linkTo(page: URL, work: Work, show?: string): Promise<string> {
  const plainSize = new Blob([JSON.stringify(work.state), "\n", work.file ?? ""]).size;
  if (plainSize > mostBytes) throw new Error(tooLong);
  const state = await pack(work);
  if (state.length > mostCharacters) throw new Error(tooLong);
  return new URL(`#${new URLSearchParams({ ...(show && { show }), state })}`, page).href;
}

export function linkParameter(name: string): string | null {
  return new URLSearchParams(location.hash.slice(1)).get(name);
}

export async function linkedWork(): Promise<Work | undefined> {
  const text = linkParameter("state");
  if (text === null) return undefined;
  if (text.length > mostCharacters) throw new Error("It is longer than 500,000 characters.");
  return unpack(text, mostBytes);
}

// A copy of this page with work inside it.

import { pack, unpack, type Work } from "./pack.js";

const mostFileBytes = 100e6;
/** Room for the state document as well. */
const mostBytes = mostFileBytes + 1e6;

/** Taken before the page has changed itself. */
const untouched = document.documentElement.cloneNode(true) as HTMLElement;

/** Empty unless this page is such a copy. */
export const packedWork = document.getElementById("work")?.textContent ?? "";

export function packagedWork(): Promise<Work> {
  return unpack(packedWork, mostBytes);
}

export async function offlineFile(work: Work): Promise<Blob> {
  if (work.file && work.file.size > mostFileBytes) {
    throw new Error("An offline file holds up to 100 MB of data. Share a link without the data.");
  }
  const copy = untouched.cloneNode(true) as HTMLElement;
  // The tutorial will not be beside it.
  copy.querySelector("#tutorial")?.remove();
  copy.querySelector("#work")?.replaceChildren(await pack(work));
  return new Blob(["<!doctype html>\n", copy.outerHTML], { type: "text/html" });
}

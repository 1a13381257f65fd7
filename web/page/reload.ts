// Keeps a tab's work across a reload. The state and the key to its file are in sessionStorage, so
// both end with the tab.

import { packedWork } from "./offline.js";
import type { Work } from "./pack.js";
import {
  newSeal,
  removeFile,
  removeFilesBefore,
  type Seal,
  storedFile,
  storeFile,
} from "./sealed-files.js";

/** An offline file that has been replaced by another must not show the old one's work. */
const stateKey = `featureboost ${location.pathname} ${packedWork.slice(-16)}`;

/** Nothing says when a tab has closed for good, so its file's room is taken back by age. */
const keptMilliseconds = 7 * 24 * 3600e3;

let stored: { file: File; seal: Seal } | undefined;
let writing = Promise.resolve();

// A browser may refuse storage, have no room, or withhold encryption from a page on plain HTTP. The
// page then still works: a reload starts afresh, or asks for the file.
const ignore = (): undefined => undefined;

async function store({ state, file }: Work): Promise<void> {
  const before = stored;
  if (file !== before?.file) stored = file && { file, seal: newSeal() };
  sessionStorage.setItem(stateKey, JSON.stringify({ state, seal: stored?.seal }));
  if (stored === before) return;
  const after = stored;
  writing = writing.catch(ignore).then(async () => {
    if (before) await removeFile(before.seal);
    if (after) await storeFile(after.seal, after.file);
  });
  await writing;
}

export function keep(work: Work): void {
  store(work).catch(ignore);
}

export async function keptWork(): Promise<Work | undefined> {
  try {
    const { state, seal } = JSON.parse(sessionStorage.getItem(stateKey) ?? "{}");
    const file = seal && (await storedFile(seal, state.data.source).catch(ignore));
    stored = file && { file, seal };
    return state && { state, file };
  } catch {
    return undefined;
  }
}

export async function forgetOldFiles(): Promise<void> {
  try {
    await removeFilesBefore(Date.now() - keptMilliseconds);
  } catch {
    // There is no storage, so there is nothing in it.
  }
}

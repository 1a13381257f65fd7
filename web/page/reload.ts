// Keeps a tab's work across a reload: the state in sessionStorage, and its file in IndexedDB.

import { createStore, del, delMany, get, keys, set } from "idb-keyval";
import { packedWork } from "./offline.js";
import type { Work } from "./pack.js";

/** An offline file that has been replaced by another must not show the old one's work. */
const stateKey = `featureboost ${location.pathname} ${packedWork.slice(-16)}`;
const files = createStore("featureboost", "files");

/** Nothing says when a tab has closed for good, so its file is deleted by age. */
const keptMilliseconds = 7 * 24 * 3600e3;

/** The time of storing, and a random number to tell tabs apart. */
type FileKey = [number, number];

let stored: { file: File; key: FileKey } | undefined;

// A browser may refuse storage, or have no room. The page then still works: a reload starts afresh,
// or asks for the file.
const ignore = (): undefined => undefined;

async function store({ state, file }: Work): Promise<void> {
  const before = stored;
  if (file !== before?.file) stored = file && { file, key: [Date.now(), Math.random()] };
  sessionStorage.setItem(stateKey, JSON.stringify({ state, key: stored?.key }));
  if (stored === before) return;
  await Promise.all([before && del(before.key, files), stored && set(stored.key, file, files)]);
}

export function keep(work: Work): void {
  store(work).catch(ignore);
}

export async function keptWork(): Promise<Work | undefined> {
  try {
    const { state, key } = JSON.parse(sessionStorage.getItem(stateKey) ?? "{}");
    const file = key && (await get<File>(key, files).catch(ignore));
    stored = file && { file, key };
    return state && { state, file };
  } catch {
    return undefined;
  }
}

export async function forgetOldFiles(): Promise<void> {
  const isOld = ([time]: FileKey): boolean => time < Date.now() - keptMilliseconds;
  try {
    await delMany((await keys<FileKey>(files)).filter(isOld), files);
  } catch {
    // There is no storage, so there is nothing in it.
  }
}

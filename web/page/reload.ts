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
let writing = Promise.resolve();

// A browser may refuse storage, or have no room. The page then still works: a reload starts afresh,
// or asks for the file.
const ignore = (): undefined => undefined;

/** WebKit's private windows store bytes but no files. Copying many bytes would stall the page. */
function storable(file: File): File | Promise<ArrayBuffer> {
  return file.size > 8e6 ? file : file.arrayBuffer();
}

async function store({ state, file }: Work): Promise<void> {
  const before = stored;
  if (file !== before?.file) stored = file && { file, key: [Date.now(), Math.random()] };
  sessionStorage.setItem(stateKey, JSON.stringify({ state, key: stored?.key }));
  if (stored === before) return;
  const after = stored;
  writing = writing.catch(ignore).then(async () => {
    if (before) await del(before.key, files);
    if (after) await set(after.key, await storable(after.file), files);
  });
  await writing;
}

export function keep(work: Work): void {
  store(work).catch(ignore);
}

export async function keptWork(): Promise<Work | undefined> {
  try {
    const { state, key } = JSON.parse(sessionStorage.getItem(stateKey) ?? "{}");
    const content = key && (await get<BlobPart>(key, files).catch(ignore));
    const file = content && new File([content], state.data.source.name);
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

// Files in IndexedDB, each encrypted with a key that is not stored there. That storage outlasts
// the tab, and other pages can read it: on disk, any local HTML file may.

import { createStore, get, promisifyRequest, set } from "idb-keyval";

/** What opens a stored file. Without it, the stored bytes are noise. */
export interface Seal {
  /** When it was stored, and a random number to tell tabs apart. */
  id: [time: number, draw: number];
  key: number[];
}

const pieces = createStore("featureboost", "files");

/** Small enough to copy without stalling the page. */
const pieceBytes = 2 ** 21;

export function newSeal(): Seal {
  return { id: [Date.now(), Math.random()], key: [...crypto.getRandomValues(new Uint8Array(32))] };
}

function keyOf({ key }: Seal): Promise<CryptoKey> {
  const uses: KeyUsage[] = ["encrypt", "decrypt"];
  return crypto.subtle.importKey("raw", Uint8Array.from(key), "AES-GCM", false, uses);
}

/** A key serves one file, so a piece's place in it is a nonce that is never repeated. */
function cipherAt(offset: number): AesGcmParams {
  return { name: "AES-GCM", iv: Uint32Array.of(offset, 0, 0) };
}

export async function storeFile(seal: Seal, file: Blob): Promise<void> {
  const key = await keyOf(seal);
  for (let at = 0; at < file.size; at += pieceBytes) {
    const plain = await file.slice(at, at + pieceBytes).arrayBuffer();
    await set([...seal.id, at], await crypto.subtle.encrypt(cipherAt(at), key, plain), pieces);
  }
}

/** Undefined unless all of it is there. */
export async function storedFile(
  seal: Seal,
  { name, size }: { name: string; size: number },
): Promise<File | undefined> {
  const key = await keyOf(seal);
  const parts: ArrayBuffer[] = [];
  for (let at = 0; at < size; at += pieceBytes) {
    const sealed = await get<ArrayBuffer>([...seal.id, at], pieces);
    if (!sealed) return undefined;
    parts.push(await crypto.subtle.decrypt(cipherAt(at), key, sealed));
  }
  return new File(parts, name);
}

function remove(range: IDBKeyRange): Promise<void> {
  return pieces("readwrite", (store) => promisifyRequest(store.delete(range)));
}

export function removeFile({ id }: Seal): Promise<void> {
  return remove(IDBKeyRange.bound(id, [...id, Infinity]));
}

export function removeFilesBefore(time: number): Promise<void> {
  return remove(IDBKeyRange.upperBound([time]));
}

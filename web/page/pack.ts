// A state document and its file as one string that is safe in an address: a line of JSON and then
// the file's bytes, deflated, in base64url. Deflate's checksum shows whether any of it has changed.

import type { FeatureBoostState } from "../element/public.js";

export interface Work {
  state: FeatureBoostState;
  file?: File;
}

export async function base64(blob: Blob): Promise<string> {
  const reader = new FileReader();
  await new Promise((resolve, reject) => {
    reader.onload = resolve;
    reader.onerror = () => reject(new Error("The file could not be read. Open it again."));
    reader.readAsDataURL(new Blob([blob]));
  });
  return String(reader.result).replace(/^[^,]*,?/, "");
}

export async function pack({ state, file }: Work): Promise<string> {
  const plain = new Blob([JSON.stringify(state), "\n", file ?? ""]);
  const deflated = new Response(plain.stream().pipeThrough(new CompressionStream("deflate")));
  const text = await base64(await deflated.blob());
  return text.replaceAll("+", "-").replaceAll("/", "_").replace(/=+$/, "");
}

/** Deflate expands at most a thousandfold, so a piece of this size cannot get far past a limit. */
const pieceCharacters = 4096;

/** Throws a RangeError as soon as there are more than `mostBytes`. */
async function inflate(text: string, mostBytes: number): Promise<Uint8Array> {
  let at = 0;
  let size = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull(controller) {
      if (at >= text.length) return controller.close();
      const piece = text.slice(at, at + pieceCharacters);
      const bytes = atob(piece.replaceAll("-", "+").replaceAll("_", "/"));
      const codes = new Uint8Array(bytes.length);
      for (let i = 0; i < codes.length; i++) codes[i] = bytes.charCodeAt(i);
      controller.enqueue(codes);
      at += pieceCharacters;
    },
  });
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > mostBytes) throw new RangeError();
      controller.enqueue(chunk);
    },
  });
  const inflated = pieces.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
  const bytes = await new Response(inflated).arrayBuffer().catch((error) => {
    throw size > mostBytes ? new RangeError() : error;
  });
  return new Uint8Array(bytes);
}

/** Throws an Error that says what is wrong. The state is left for the element to check. */
export async function unpack(text: string, mostBytes: number): Promise<Work> {
  try {
    const bytes = await inflate(text, mostBytes);
    const end = bytes.indexOf(10);
    const state = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
    const cells = bytes.slice(end + 1);
    const name = state.data?.source?.name;
    return { state, file: cells.length > 0 ? new File([cells], name) : undefined };
  } catch (error) {
    throw new Error(
      error instanceof RangeError
        ? `It unpacks to more than the limit of ${mostBytes / 1e6} MB.`
        : "It is damaged or cut short. Ask for it again, and copy all of it.",
    );
  }
}

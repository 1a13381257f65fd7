// Turns whatever holds a CSV file into slices of UTF-8.

import { FeatureBoostError } from "./error.js";

export type CsvSource = Uint8Array | ArrayBuffer | Blob | string;

/** @internal */
export interface Slice {
  /** Valid until the next slice is asked for. */
  utf8: Uint8Array;
  /** The share of the source that has been read. */
  done: number;
}

/** @internal */
export interface OpenSource {
  size: number;
  encoding: string;
  /** From the start, each time it is called. */
  slices(): AsyncIterable<Slice>;
}

/** Decoding is several times slower once its strings no longer fit the young heap. */
const sliceSize = 1 << 16;
/** Each read of a Blob is a round trip to another process. */
const loadSize = 1 << 21;

const signatures = [
  ["PK\x03\x04", "an Excel workbook (.xlsx) or a zip archive", "Save or unpack it as CSV."],
  ["\xD0\xCF\x11\xE0", "an Excel workbook (.xls)", "Save it as CSV."],
  ["\x1F\x8B", "compressed with gzip", "Unpack it first."],
  ["PAR1\x15", "a Parquet file", "Export it as CSV."],
  ["%PDF-", "a PDF", "Export its table as CSV."],
] as const;

function refuseOtherFormats(start: Uint8Array): void {
  const text = String.fromCharCode(...start.subarray(0, 8));
  for (const [signature, format, remedy] of signatures) {
    if (!text.startsWith(signature)) continue;
    const message = `The file is ${format}, not CSV text. ${remedy}`;
    throw new FeatureBoostError({ code: "not-csv", message });
  }
}

function strictDecoder(encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch (cause) {
    const message = `There is no encoding "${encoding}". Use a label such as "utf-8" or "big5".`;
    throw new FeatureBoostError({ code: "bad-option", message }, { cause });
  }
}

function decode(decoder: TextDecoder, bytes: Uint8Array, stream: boolean): string {
  try {
    return decoder.decode(bytes, { stream });
  } catch (cause) {
    const message =
      `The file is not text in the ${decoder.encoding.toUpperCase()} encoding. Set encoding to the ` +
      'one it was saved in, such as "windows-1252", "utf-16le", "big5", "gbk" or "shift_jis", or ' +
      "save it again as UTF-8.";
    throw new FeatureBoostError({ code: "encoding", message }, { cause });
  }
}

function unreadable(cause?: unknown): FeatureBoostError {
  const message = "The file could not be read. It may have moved or changed: choose it again.";
  return new FeatureBoostError({ code: "unreadable", message }, { cause });
}

async function loadBytes(source: Uint8Array | Blob, start: number): Promise<Uint8Array> {
  if (!(source instanceof Blob)) return source.subarray(start);
  try {
    return new Uint8Array(await source.slice(start, start + loadSize).arrayBuffer());
  } catch (cause) {
    throw unreadable(cause);
  }
}

/** Encodes each text into the same buffer, so that a large file leaves little garbage. */
function reusingEncoder(): (text: string) => Uint8Array {
  const encoder = new TextEncoder();
  let buffer = new Uint8Array();
  return (text) => {
    if (buffer.length < 3 * text.length) buffer = new Uint8Array(3 * text.length);
    return buffer.subarray(0, encoder.encodeInto(text, buffer).written);
  };
}

/** Without a last character that may go on in the next slice. */
function wholeCharacters(utf8: Uint8Array): Uint8Array {
  const tail = utf8.subarray(-4);
  const lastStart = tail.findLastIndex((byte) => (byte & 0xc0) !== 0x80);
  return lastStart < 0 ? utf8 : utf8.subarray(0, utf8.length - tail.length + lastStart);
}

async function* byteSlices(source: Uint8Array | Blob, size: number, encoding: string) {
  const decoder = strictDecoder(encoding);
  const encode = reusingEncoder();
  const isUtf8 = encoding === "utf-8";
  let loaded: Uint8Array = new Uint8Array();
  for (let start = 0; start < size; ) {
    if (loaded.length < sliceSize) loaded = await loadBytes(source, start);
    let bytes = loaded.subarray(0, sliceSize);
    if (bytes.length < Math.min(sliceSize, size - start)) throw unreadable();
    if (start === 0) refuseOtherFormats(bytes);
    const isLast = start + sliceSize >= size;
    // UTF-8 only needs checking, which is many times faster when the decoder does not stream.
    if (isUtf8 && !isLast) bytes = wholeCharacters(bytes);
    const text = decode(decoder, bytes, !isUtf8 && !isLast);
    loaded = loaded.subarray(bytes.length);
    start += bytes.length;
    yield { utf8: isUtf8 ? bytes : encode(text), done: start / size };
  }
}

async function* textSlices(text: string) {
  const encode = reusingEncoder();
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = Math.min(text.length, start + sliceSize);
    // Keeps the two halves of a surrogate pair together.
    if ((text.codePointAt(end - 1) ?? 0) > 0xffff) end++;
    yield { utf8: encode(text.slice(start, end)), done: end / text.length };
  }
}

/** @internal A string is text already, so the encoding does not apply to it. */
export function openSource(source: CsvSource, label: string): OpenSource {
  const { encoding } = strictDecoder(label);
  if (typeof source === "string") {
    return { size: source.length, encoding, slices: () => textSlices(source) };
  }
  let bytes: Uint8Array | Blob;
  if (source instanceof Blob) bytes = source;
  else if (source instanceof ArrayBuffer) bytes = new Uint8Array(source);
  else if (ArrayBuffer.isView(source)) {
    bytes = new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  } else {
    const message =
      "readCsv takes a file's contents: a Blob, a Uint8Array, an ArrayBuffer or text.";
    throw new FeatureBoostError({ code: "bad-argument", message });
  }
  const size = bytes instanceof Blob ? bytes.size : bytes.length;
  return { size, encoding, slices: () => byteSlices(bytes, size, encoding) };
}

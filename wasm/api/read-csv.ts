import { type Handle, loadCore, type Outcome, unwrap } from "./core.js";
import { type CsvSource, type OpenSource, openSource } from "./csv-source.js";
import {
  type Job,
  nextTask,
  type RunOptions,
  runJob,
  sliceMilliseconds,
  splitOptions,
} from "./job.js";
import { type CsvOptions, type Dialect, type Table, type TableHandle, tableOf } from "./table.js";

interface CsvStream extends Handle {
  read(utf8: Uint8Array): Outcome<void>;
  /** Whether the text is needed again. */
  endPass(): Outcome<boolean>;
}

interface Bindings {
  startCsv(byteCount: number, options: object): Outcome<CsvStream>;
  finishCsv(
    stream: CsvStream,
  ): Outcome<Job<{ table: TableHandle; dialect: Omit<Dialect, "encoding"> }>>;
}

/** The same options, with progress from 0 to 1 reported as this part of the whole. */
function phase({ signal, onProgress }: RunOptions, from: number, to: number): RunOptions {
  return { signal, onProgress: (done) => onProgress?.(Math.min(to, from + (to - from) * done)) };
}

async function readPass(stream: CsvStream, source: OpenSource, run: RunOptions): Promise<boolean> {
  let pauseAt = performance.now() + sliceMilliseconds;
  for await (const { utf8, done } of source.slices()) {
    run.signal?.throwIfAborted();
    unwrap(stream.read(utf8));
    if (performance.now() < pauseAt) continue;
    run.onProgress?.(done);
    await nextTask();
    pauseAt = performance.now() + sliceMilliseconds;
  }
  return unwrap(stream.endPass());
}

/**
 * Reads a CSV file, working out whatever the options leave unset. The table's `dialect` says how it
 * was read, and its `notes` say what was left out or is in doubt. A string is the file's text.
 */
export async function readCsv(source: CsvSource, options: CsvOptions = {}): Promise<Table> {
  const [run, { encoding, ...settings }] = splitOptions(options);
  const opened = openSource(source, encoding ?? "utf-8");
  const core = await loadCore<Bindings>();
  const stream = unwrap(core.startCsv(opened.size, settings));
  try {
    const isNeededAgain = await readPass(stream, opened, phase(run, 0, 0.75));
    if (isNeededAgain) await readPass(stream, opened, phase(run, 0.75, 0.875));
    const { table, dialect } = await runJob(unwrap(core.finishCsv(stream)), phase(run, 0.875, 1));
    return tableOf(table, { encoding: opened.encoding, ...dialect });
  } finally {
    stream.delete();
  }
}

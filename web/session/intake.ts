// Brings data into a session. The previous work stays until the new data has been read.

import { samples } from "../samples/catalogue.js";
import type { Reading, SampleName, Settings, State, ViewState } from "../state/document.js";
import type { Dataset } from "../worker/tables.js";
import { Activity } from "./activity.js";
import type { Session } from "./session.js";

/** How to begin on new data. */
export interface Start {
  /** Default: a sample's own, or guessed for a file. */
  settings?: Settings;
  /** What the guess should predict. */
  target?: string;
  adjust?(settings: Settings): Settings;
  view?: Partial<ViewState>;
}

export function sampleDataset(owner: number, name: SampleName, reading: Reading = {}): Dataset {
  return { owner, data: { source: { kind: "sample", name }, reading } };
}

export class Intake {
  readonly reading: Activity;
  /** A document for a file that the user has yet to choose. */
  wanted: { state: State; change?: Start } | undefined;
  /** A file that is being read, or could not be. */
  incoming: Dataset | undefined;

  readonly #session: Session;
  #filesOpened = 0;
  #start: Start | undefined;
  #unexpected: Blob | undefined;

  constructor(session: Session, changed: () => void) {
    this.#session = session;
    this.reading = new Activity(changed);
  }

  /** The open file, where it is being read another way, or could not be. */
  get rereading(): Dataset | undefined {
    const { incoming } = this;
    return incoming?.data.source === this.#session.dataset.data.source ? incoming : undefined;
  }

  /** Whether the open file is not the one that a restored document was made for. */
  get mismatched(): boolean {
    const { file } = this.#session.dataset;
    return file !== undefined && file === this.#unexpected;
  }

  /** A document does not hold a file's cells. Unless that file is given or open, it is asked for. */
  restore(state: State, given?: File, change?: Start): void {
    const { dataset } = this.#session;
    const { source, reading } = state.data;
    const start = { settings: state.settings, ...change, view: { ...state.view, ...change?.view } };
    const isOpen = JSON.stringify(source) === JSON.stringify(dataset.data.source);
    const file = given ?? (isOpen ? dataset.file : undefined);
    this.dismiss();
    if (source.kind === "sample") {
      this.openSample(source.name, reading, start);
    } else if (file) {
      if (file.size !== source.size) this.#unexpected = file;
      this.openFile(file, reading, start);
    } else {
      this.wanted = { state, change };
    }
  }

  openSample(name: SampleName, reading?: Reading, start: Start = {}): void {
    const { settings, view } = samples[name];
    this.dismiss();
    this.#load(sampleDataset(this.#session.engine.id, name, reading), start.settings ?? settings, {
      ...start,
      view: { ...view, ...start.view },
    });
  }

  openFile(file: File, reading: Reading = {}, start: Start = {}): void {
    const { dataset, engine } = this.#session;
    const source = { kind: "file", name: file.name, size: file.size } as const;
    this.open(
      file === dataset.file
        ? { ...dataset, data: { ...dataset.data, reading } }
        : { owner: engine.id, data: { source, reading }, file, fileId: this.#filesOpened++ },
      start,
    );
  }

  /** Opens a file that the user chose, with the document that was waiting for one, if any. */
  choose(file: File): void {
    const { wanted } = this;
    if (wanted) this.restore(wanted.state, file, wanted.change);
    else this.openFile(file);
    // It goes on waiting until the file has been read.
    this.wanted = wanted;
  }

  /** Reads the data. The settings are kept if it is the open file, read another way. */
  open(dataset: Dataset, given?: Start): void {
    const session = this.#session;
    const { engine } = session;
    // Another try at a file that could not be read begins as the first would have.
    const again = dataset.data.source === this.incoming?.data.source;
    const start = given ?? (again ? this.#start : undefined);
    this.#start = start;
    this.incoming = dataset;
    this.reading.start(async (run) => {
      const { columns } = await engine.run(run, "open", dataset);
      const keep = !start && columns.some(({ name }) => name === session.settings.target);
      const settings = keep
        ? undefined
        : (start?.settings ?? (await engine.run(run, "guess", dataset, start?.target)));
      this.incoming = this.wanted = undefined;
      if (settings) this.#load(dataset, settings, start);
      else session.reload(dataset);
    });
  }

  dismiss(): void {
    this.incoming = this.wanted = undefined;
    this.reading.cancel();
  }

  #load(dataset: Dataset, settings: Settings, { adjust, view }: Start = {}): void {
    this.#session.load(dataset, adjust?.(settings) ?? settings, view);
  }
}

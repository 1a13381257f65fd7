// The benchmark's command line.

import { parseArgs } from "node:util";

const suites = [
  "trees",
  "shapes",
  "scoring",
  "adaboost",
  "linear",
  "search",
  "uses",
  "wasm",
  "csv",
  "page",
];

const usage = `Usage: node tests/bench/run.mjs [SUITE...] [OPTION...]

Suites: ${suites.join(", ")}. The default is all of them.

  --only PATTERN              Only the cases whose names match this regular expression
  --alone                     No peers, as for node --cpu-prof
  --runs N                    N timed runs after the warm-up, however long they take
  --quick                     Tiny inputs, to check that the benchmark works
  --file PATH=TARGET[@GROUP]  Trees and linear models on your own CSV file. May be repeated.
                              Suites then run only if they are named.`;

/** @returns {never} */
export function refuse(message) {
  console.error(`${message}\n\n${usage}`);
  process.exit(2);
}

function parseFile(text) {
  const parts = /^(?<path>[^=]+)=(?<target>[^@]+)(@(?<group>.+))?$/.exec(text);
  if (!parts) throw new Error(`--file ${text} names no target. Write it as ${text}=COLUMN.`);
  return { ...parts.groups };
}

function parse() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      only: { type: "string", default: "" },
      alone: { type: "boolean" },
      runs: { type: "string" },
      quick: { type: "boolean" },
      file: { type: "string", multiple: true, default: [] },
      help: { type: "boolean" },
    },
  });
  if (values.help) {
    console.log(usage);
    process.exit();
  }
  const unknown = positionals.find((name) => !suites.includes(name));
  if (unknown) throw new Error(`There is no suite "${unknown}".`);
  const runs = values.runs ?? (values.quick ? "1" : undefined);
  if (runs !== undefined && !/^[1-9]\d*$/.test(runs)) {
    throw new Error(`--runs is "${runs}". Give a whole number of 1 or more.`);
  }
  const named = values.file.length > 0 ? [...positionals, "files"] : positionals;
  return {
    suites: named.length > 0 ? named : suites,
    only: new RegExp(values.only, "i"),
    alone: values.alone,
    runs: runs && Number(runs),
    quick: values.quick,
    files: values.file.map(parseFile),
  };
}

function parseOrRefuse() {
  try {
    return parse();
  } catch (error) {
    refuse(error.message);
  }
}

export const settings = parseOrRefuse();

/** The rows to use for a case of this size. */
export const sized = (rows) => (settings.quick ? Math.max(400, rows / 500) : rows);

import { expect, test } from "vitest";
import { fit, fromColumns, loadModel, readCsv } from "../../dist/index.js";
import { features, largestGap, linearModels, mixedColumns, named } from "../support/tables.mjs";

const columns = mixedColumns({ missing: 0.1 });
const everyModel = [
  ...linearModels,
  ...["gradient-trees", "additive", "adaboost"].map((model) => ({
    model,
    target: "tier",
    rounds: 5,
  })),
];

test.each(named(everyModel))("%s: a saved model loads whole", async (_, base) => {
  const table = await fromColumns(columns);
  const model = await fit(table, { ...base, features, boosts: { a: 0.1, city: { Oslo: 1 } } });
  const text = JSON.stringify(model);
  for (const loaded of [await loadModel(text), await loadModel(JSON.parse(text))]) {
    expect(loaded.predict(table)).toEqual(model.predict(table));
    expect(loaded.options.boosts).toEqual({ a: 0.1, city: { Oslo: 1 } });
    expect(JSON.stringify(loaded)).toBe(text);
  }
});

test("a model in format 1 gives the scores that its text spells out", async () => {
  const model = await loadModel(`{
    "format": "featureboost-model", "version": 1, "kind": "gradient-trees", "response": "score",
    "options": { "target": "y" }, "notes": [], "stop": { "reason": "rounds", "iterations": 1 },
    "features": [{ "name": "x", "type": "number", "hasMissing": true },
                 { "name": "k", "type": "category", "levels": ["a", "b"], "hasMissing": false }],
    "intercepts": [100],
    "forest": { "root": [0], "round": [0], "output": [0], "weight": [2],
      "feature": [0, -1, 1, -1, -1], "left": [1, 0, 3, 0, 0], "missingLeft": [1, 0, 0, 0, 0],
      "threshold": [5, 0, 0, 0, 0], "shortest": [5, 0, 0, 0, 0], "above": [6, 0, 0, 0, 0],
      "levelsEnd": [0, 0, 1, 1, 1],
      "value": [0, 1, 0, 2, 3], "rows": [9, 3, 6, 2, 4], "cover": [9, 3, 6, 2, 4],
      "gain": [1, 0, 1, 0, 0], "levels": [1] } }`);
  const table = await fromColumns({ x: [4, null, 5, 5, 5], k: ["a", "a", "b", "a", "c"] });
  expect([...model.predict(table)]).toEqual([102, 102, 104, 106, 106]);
});

test.each([
  ["cut short", (saved) => JSON.stringify(saved).slice(0, -40), "cut short"],
  ["something else", () => ({ hello: 1 }), "not a saved"],
  ["null", () => "null", "not a saved"],
  ["a newer format", (saved) => ({ ...saved, version: 2 }), "format 2"],
  ["no trees", (saved) => ({ ...saved, forest: undefined }), "do not match"],
  ["a child out of range", ({ forest }) => void forest.left.fill(9999), "out of range"],
  ["a cycle", ({ forest }) => void forest.left.fill(0), "cycle"],
  ["a feature out of range", ({ forest }) => void forest.feature.fill(4, 0, 1), "out of range"],
  ["a short list", ({ forest }) => void forest.value.pop(), "differ in length"],
  ["text for a number", ({ forest }) => void forest.threshold.fill("1"), "threshold"],
])("a saved model that is or has %s is refused", async (_, damage, cause) => {
  const saved = (
    await fit(await fromColumns(columns), { target: "amount", features, rounds: 2 })
  ).toJSON();
  await expect(loadModel(damage(saved) ?? saved)).rejects.toMatchObject({
    name: "FeatureBoostError",
    code: "bad-model",
    message: expect.stringContaining(cause),
  });
});

test.each(["least-squares", "residual-trees"])(
  "%s scores a file however its columns and levels are laid out",
  async (kind) => {
    const training = await readCsv(
      "size,grade,y\n1,1,3\n2,2,5\n3,x,4\n4,1,8\n5,2,1\n6,x,9\n7,Big,2\n8,Big,2\n",
      { types: { grade: "category" } },
    );
    const model = await fit(training, { target: "y", model: kind });
    const expected = model.predict(training);
    const scored = async (text) => [...model.predict(await readCsv(text))];
    expect(await scored("GRADE,other,Size\nbig,0,7\nx,0,3\nx,0,6\n")).toEqual([
      expected[6],
      expected[2],
      expected[5],
    ]);
    expect(await scored("size,grade\n2,2\n1,1\n")).toEqual([expected[1], expected[0]]);
    await expect(scored("sise,grade\n2,2\n")).rejects.toThrow(
      'column "size": there is no such column. Did you mean "sise"?',
    );
    await expect(scored("size,grade\nlarge,2\n")).rejects.toMatchObject({
      code: "wrong-type",
      column: "size",
    });
  },
);

test("names such as __proto__ stay names", async () => {
  const table = await readCsv(
    "__proto__,constructor,y\n1,__proto__,1\n2,b,3\n4,__proto__,2\n3,b,7\n",
  );
  const boosts = JSON.parse('{ "__proto__": 2, "constructor": { "__proto__": 1 } }');
  const model = await loadModel(
    JSON.stringify(await fit(table, { target: "y", model: "least-squares", boosts })),
  );
  expect(JSON.stringify(model.options.boosts)).toBe(JSON.stringify(boosts));
});

async function meansOf(levels) {
  const level = Array.from({ length: 30 }, (_, row) => levels[row % levels.length]);
  const y = level.map((name) => levels.indexOf(name));
  return fit(await fromColumns({ level, y }), { target: "y", model: "least-squares" });
}

test.each([
  ["5%", "10%"],
  ["$5", "$7"],
  ["1,5", "2,25"],
  ["2020-01-31", "2020-02-29"],
])(
  "the levels %s and %s keep their scores in a file where they pass for values",
  async (first, second) => {
    const model = await meansOf([first, second, "other", "some"]);
    const scores = model.predict(await readCsv(`level;k\n${second};1\n${first};2\n`));
    expect(largestGap(scores, [1, 0])).toBeLessThan(1e-12);
  },
);

test("a level that a file's reader took for missing is not scored as missing", async () => {
  const model = await meansOf(["US", "DE", "FR", "NA"]);
  const text = "level,k\nNA,1\nNA,2\n";
  const guessed = await readCsv(text);
  expect(() => model.predict(guessed)).toThrow('"NA" was read as missing');
  expect(model.predict(await readCsv(text, { types: { level: "text" } }))[0]).toBeCloseTo(3, 12);
});

test("a date is scored from days or ISO text, but not from a number in a file", async () => {
  const training = await readCsv("day,y\n1970-01-02,1\n1970-01-04,3\n1970-01-09,8\n");
  const model = await fit(training, { target: "y", model: "least-squares" });
  for (const day of [5, "1970-01-06"])
    expect(model.predict(await fromColumns({ day: [day] }))[0]).toBeCloseTo(5, 12);
  const compact = await readCsv("day,k\n19700106,1\n");
  expect(() => model.predict(compact)).toThrow("trained on it as a date");
});

test("how the training file was read is saved, and checked on loading", async () => {
  const saved = (await fit(await readCsv("x;y\n1,5;2\n2,5;3\n4;7\n"), { target: "y" })).toJSON();
  expect((await loadModel(saved)).toJSON().dialect).toMatchObject({ delimiter: ";", decimal: "," });
  for (const dialect of [
    null,
    { ...saved.dialect, missing: "NA" },
    { ...saved.dialect, skipLines: "1" },
  ]) {
    await expect(loadModel({ ...saved, dialect })).rejects.toMatchObject({ code: "bad-model" });
  }
});

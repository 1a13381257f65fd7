import { afterAll, expect, test } from "vitest";
import { compare, fromColumns } from "../../dist/index.js";
import { startPython } from "../support/python.mjs";
import { features, mixedColumns, named, selectRows } from "../support/tables.mjs";

const python = startPython(new URL("references.py", import.meta.url));
afterAll(python.close);

test.each(
  named([
    { target: "amount", loss: "quantile" },
    { target: "count", loss: "poisson" },
    { target: "bought" },
    { target: "bought", model: "adaboost" },
    { target: "tier" },
    { target: "grade", group: "query" },
  ]),
)("%s: metrics match scikit-learn's", async (_, base) => {
  const columns = mixedColumns({ rows: 900 });
  // So few trees leave many tied scores.
  const options = { ...base, features, rounds: 3, weight: "weight", boosts: { a: 0.1 } };
  const comparison = await compare(await fromColumns(columns), options);
  const held = selectRows(columns, comparison.holdoutRows);
  for (const side of ["baseline", "boosted"]) {
    const model = comparison[side];
    const predicted = model.predict(await fromColumns(held));
    const y = held[base.target].map((value) => model.classes?.indexOf(value) ?? value);
    for (const metric of comparison.metrics) {
      const expected = await python.call("metric", {
        name: metric.name,
        y,
        predicted,
        weights: held.weight,
        groups: held.query,
      });
      expect(metric[side]).toBeCloseTo(expected, 10);
    }
  }
});

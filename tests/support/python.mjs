// Calls the functions of a Python script, in the environment that holds the reference libraries.

import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { condaEnvironment } from "../../wasm/toolchain/conda.mjs";

const plain = (_name, value) => (ArrayBuffer.isView(value) ? Array.from(value) : value);

export function startPython(script) {
  const python = join(condaEnvironment("peers"), "bin", "python");
  const child = spawn(python, [fileURLToPath(script)], {
    stdio: ["pipe", "pipe", "inherit"],
    env: {
      ...process.env,
      PYTHONPATH: fileURLToPath(new URL(".", import.meta.url)),
      OMP_NUM_THREADS: "1",
      OPENBLAS_NUM_THREADS: "1",
    },
  });
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    async call(name, args) {
      child.stdin.write(`${JSON.stringify({ name, args }, plain)}\n`);
      const { value, done } = await answers.next();
      if (done) throw new Error(`Python ended during ${name}.`);
      const { result, error } = JSON.parse(value);
      if (error) throw new Error(error);
      return result;
    },
    close: () => child.stdin.end(),
  };
}

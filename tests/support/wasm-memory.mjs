import { vi } from "vitest";
import { readCsv } from "../../dist/index.js";

/**
 * Starts the core, which must not be running yet. Returns a function that gives the bytes by which
 * its memory grew during some work. Memory never shrinks, so that is the peak.
 */
export async function watchMemory() {
  const instantiate = vi.spyOn(WebAssembly, "instantiate");
  await readCsv("x\n1");
  // Node starts WebAssembly of its own too, but from a compiled module.
  const ours = instantiate.mock.calls.findIndex(([code]) => !(code instanceof WebAssembly.Module));
  const { instance } = await instantiate.mock.results[ours].value;
  const memory = Object.values(instance.exports).find((item) => item instanceof WebAssembly.Memory);
  return async (during) => {
    const before = memory.buffer.byteLength;
    await during();
    return memory.buffer.byteLength - before;
  };
}

// What the build supplies from the compiled core.

declare const WASM_BASE64: string;

declare module "compiled:glue" {
  export default function start(settings: {
    readTape(marks: Float64Array, json: Int8Array, arrays: unknown[]): unknown;
    instantiateWasm(
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ): object;
  }): Promise<unknown>;
}

// What the build supplies from the compiled core.

declare const WASM_BASE64: string;

declare module "compiled:glue" {
  export default function start(settings: {
    Failure: new (note: never) => object;
    readTape(marks: Float64Array<ArrayBuffer>, json: Int8Array): unknown;
    instantiateWasm(
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ): object;
  }): Promise<unknown>;
}

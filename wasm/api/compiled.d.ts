// What the build supplies from the compiled core.

declare const WASM_BASE64: string;

declare module "compiled:glue" {
  export default function start(settings: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ): object;
  }): Promise<unknown>;
}

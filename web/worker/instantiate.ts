// Takes the place of the API's own, so that every worker uses the module that the page compiled.

export let receiveModule: (module: WebAssembly.Module) => void;

const compiled = new Promise<WebAssembly.Module>((resolve) => {
  receiveModule = resolve;
});

export async function instantiate(imports: WebAssembly.Imports): Promise<WebAssembly.Instance> {
  return WebAssembly.instantiate(await compiled, imports);
}

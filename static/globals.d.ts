/** What wasm-bindgen's script defines. Starting the module runs the app's `main`. */
declare const wasm_bindgen: {
  (options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  initSync(options: { module: WebAssembly.Module }): unknown;
};

/** Exists in workers. */
declare function importScripts(...addresses: string[]): void;

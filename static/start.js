// Starts the app's Wasm module, on the page or in a worker, and says so when it cannot.
"use strict";

(() => {
  if (typeof document === "undefined") {
    // The first message brings the module. Starting at once leaves the rest for the app.
    self.addEventListener(
      "message",
      ({ data }) => {
        importScripts(data.bindings);
        wasm_bindgen.initSync({ module: data.module });
      },
      { once: true },
    );
    return;
  }

  const ownAddress = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  let hasFailed = false;

  /**
   * Replaces the page with one of the messages in index.html.
   * @param {"no-wasm" | "download" | "crash"} kind
   * @param {unknown} cause
   */
  function fail(kind, cause) {
    console.error(cause);
    if (hasFailed) return;
    hasFailed = true;
    const template = /** @type {HTMLTemplateElement} */ (document.getElementById("failure"));
    const page = document.importNode(template.content, true);
    for (const alert of page.querySelectorAll(`.alert:not([data-message="shell-${kind}"])`)) alert.remove();
    page.querySelector("button")?.addEventListener("click", () => location.reload());
    document.getElementById("app")?.replaceWith(page);
  }

  /**
   * Compiles while downloading, unless the server's media type rules that out.
   * @param {string} address
   * @returns {Promise<WebAssembly.Module>}
   */
  async function compile(address) {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`${address}: ${response.status}`);
    return response.headers.get("Content-Type") === "application/wasm"
      ? WebAssembly.compileStreaming(response)
      : WebAssembly.compile(await response.arrayBuffer());
  }

  /** @returns {Promise<void>} */
  async function start() {
    if (typeof WebAssembly === "undefined") return fail("no-wasm", "no WebAssembly");
    const bindings = /** @type {HTMLScriptElement} */ (document.getElementById("bindings"));
    try {
      const module = await compile(bindings.dataset.wasm ?? "");
      const startWorker = () => {
        const worker = new Worker(ownAddress);
        worker.postMessage({ bindings: bindings.src, module });
        return worker;
      };
      Object.assign(window, { penneyLoader: { fail, startWorker } });
      await wasm_bindgen({ module_or_path: module });
    } catch (error) {
      fail("download", error);
    }
  }

  window.addEventListener("error", ({ error }) => {
    if (typeof WebAssembly !== "undefined" && error instanceof WebAssembly.RuntimeError) fail("crash", error);
  });
  document.addEventListener("DOMContentLoaded", start);
})();

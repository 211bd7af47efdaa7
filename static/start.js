// Starts the app's Wasm module, on the page or in a worker, from the site or from the single
// file. It also does what must work when the module cannot: say so, and in a kiosk try again.
"use strict";

(() => {
  if (typeof document === "undefined") {
    // The first message brings the module. Starting at once leaves the rest for the app.
    self.addEventListener(
      "message",
      ({ data }) => {
        if (data.bindings) importScripts(data.bindings);
        wasm_bindgen.initSync({ module: data.module });
      },
      { once: true },
    );
    return;
  }

  const MINUTE = 60_000;
  const own = /** @type {HTMLScriptElement} */ (document.currentScript);
  const isSingleFile = !own.src;
  /** @param {string} name */
  const meta = (name) => document.querySelector(`meta[name="${name}"]`)?.getAttribute("content") ?? "";
  const query = new URLSearchParams(`${meta("penney-start").split("#")[0]}&${location.search.slice(1)}`);
  const isKiosk = /^(|1|on|true)$/i.test(query.getAll("kiosk").at(-1) ?? "off");
  let hasFailed = false;

  /**
   * Reloads after a wait that doubles with each failure in a row. The count is in the window's
   * name, which outlasts a reload and needs no storage.
   */
  function heal() {
    const [mark, count, when] = window.name.split(" ");
    const failures = mark === "failures" && Date.now() - Number(when) < 10 * MINUTE ? Number(count) : 0;
    window.name = `failures ${failures + 1} ${Date.now()}`;
    async function retry() {
      // Reloading while the server is away would leave the browser's error page up for good.
      const canLoad = isSingleFile || (await fetch(location.pathname).then(({ ok }) => ok, () => false));
      if (canLoad) location.reload();
      else heal();
    }
    setTimeout(retry, Math.min(2000 * 2 ** failures, 5 * MINUTE));
  }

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
    if (isKiosk) heal();
  }

  /**
   * Compiles while downloading, unless the server's media type rules that out.
   * @param {string} wasm Its address, or in the single file its bytes in Base64.
   * @returns {Promise<WebAssembly.Module>}
   */
  async function compile(wasm) {
    if (isSingleFile) return WebAssembly.compile(Uint8Array.from(atob(wasm), (byte) => byte.charCodeAt(0)));
    const response = await fetch(wasm, isKiosk ? { signal: AbortSignal.timeout(2 * MINUTE) } : {});
    if (!response.ok) throw new Error(`${wasm}: ${response.status}`);
    return response.headers.get("Content-Type") === "application/wasm"
      ? WebAssembly.compileStreaming(response)
      : WebAssembly.compile(await response.arrayBuffer());
  }

  /**
   * Registers the service worker, if the build made one. A page in a frame leaves that alone.
   * @returns {(isUrgent: boolean) => void} Starts a release that has arrived, or else looks for
   *   one: at once if that is urgent, and otherwise hourly.
   */
  function goOffline() {
    if (!meta("penney-offline") || window !== window.parent || !navigator.serviceWorker) return () => {};
    const workers = navigator.serviceWorker;
    const registration = workers.register(meta("penney-offline")).catch(() => undefined);
    let [hadRelease, hasArrived, looked] = [Boolean(workers.controller), false, Date.now()];
    workers.addEventListener("controllerchange", () => ([hasArrived, hadRelease] = [hadRelease, true]));
    return (isUrgent) => {
      if (hasArrived) return location.reload();
      if (!isUrgent && Date.now() - looked < 60 * MINUTE) return;
      looked = Date.now();
      registration.then((known) => known?.update()).catch(() => {});
    };
  }

  /** @returns {Promise<void>} */
  async function start() {
    if (typeof WebAssembly === "undefined") return fail("no-wasm", "no WebAssembly");
    const bindings = /** @type {HTMLScriptElement} */ (document.getElementById("bindings"));
    const untouched = isSingleFile ? `<!doctype html>${document.documentElement.outerHTML}` : "";
    const script = own.src || URL.createObjectURL(new Blob([bindings.text, "\n", own.text], { type: "text/javascript" }));
    try {
      const module = await compile(bindings.dataset.wasm ?? "");
      const startWorker = () => {
        const worker = new Worker(script);
        worker.postMessage({ bindings: bindings.src, module });
        return worker;
      };
      const singleFile = () => Promise.resolve(untouched || fetch("penney-ante.html").then((file) => file.text()));
      Object.assign(window, { penneyLoader: { fail, startWorker, singleFile, takeUpdate: goOffline() } });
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

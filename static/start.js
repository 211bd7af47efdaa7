// Starts the app's Wasm module, on the page or in a worker, from the site or from the single
// file, and supplies the rooms and languages that it asks for. It also does what must work when
// the module cannot: say so, and in a kiosk try again.
"use strict";

(() => {
  if (typeof document === "undefined") {
    // The first message brings the module. Starting at once leaves the rest for the app.
    self.addEventListener(
      "message",
      ({ data }) => {
        if (data.bindings) importScripts(data.bindings);
        const parts = { ...wasm_bindgen.initSync({ module: data.module }) };
        for (const part of data.parts) Object.assign(parts, new WebAssembly.Instance(part, { parts }).exports);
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
   * What the build has listed of one kind, by name and in order.
   * @param {"part" | "language"} kind
   * @returns {Map<string, HTMLMetaElement>}
   */
  function listed(kind) {
    const tags = [...document.querySelectorAll("meta")].filter(({ name }) => name === `penney-${kind}`);
    return new Map(tags.map((tag) => [tag.content, tag]));
  }
  const [parts, languages] = [listed("part"), listed("language")];

  /**
   * Remembers what a function gives for each name, unless it fails.
   * @template T
   * @param {(name: string) => Promise<T>} make
   * @returns {(name: string) => Promise<T>}
   */
  function once(make) {
    /** @type {Map<string, Promise<T>>} */
    const made = new Map();
    return (name) => {
      const result = made.get(name) ?? make(name);
      made.set(name, result);
      result.catch(() => made.delete(name));
      return result;
    };
  }

  /**
   * Puts the page's own few words into the language that the app is going to choose.
   * @returns {string} That language.
   */
  function translateShell() {
    /** @param {string} tag */
    const named = (tag) => [...languages.keys()].find((code) => code.toLowerCase() === tag.trim().toLowerCase());
    const wishes = [...query.getAll("lang").slice(-1), ...navigator.languages];
    const code = wishes.map((tag) => named(tag) ?? named(tag.split(/[-_]/)[0])).find(Boolean) ?? "en";
    document.documentElement.lang = code;
    translate(document.body);
    return code;
  }

  /** @param {ParentNode} content */
  function translate(content) {
    const language = languages.get(document.documentElement.lang);
    for (const element of content.querySelectorAll("[data-message]")) {
      element.textContent = language?.getAttribute(`data-${element.getAttribute("data-message")}`) ?? element.textContent;
    }
  }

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
    translate(page);
    page.querySelector("button")?.addEventListener("click", () => location.reload());
    document.getElementById("app")?.replaceWith(page);
    if (isKiosk) heal();
  }

  /**
   * @param {string} address
   * @returns {Promise<Response>}
   */
  async function download(address) {
    const response = await fetch(address, isKiosk ? { signal: AbortSignal.timeout(2 * MINUTE) } : {});
    if (!response.ok) throw new Error(`${address}: ${response.status}`);
    return response;
  }

  /**
   * Compiles while downloading, unless the server's media type rules that out.
   * @param {string} wasm Its address, or in the single file its bytes in Base64.
   * @returns {Promise<WebAssembly.Module>}
   */
  async function compile(wasm) {
    if (isSingleFile) return WebAssembly.compile(Uint8Array.from(atob(wasm), (byte) => byte.charCodeAt(0)));
    const response = await download(wasm);
    return response.headers.get("Content-Type") === "application/wasm"
      ? WebAssembly.compileStreaming(response)
      : WebAssembly.compile(await response.arrayBuffer());
  }

  const compilePart = once((name) => compile(parts.get(name)?.dataset.file ?? ""));
  const readLanguage = once(async (code) => {
    const { file, text = "" } = languages.get(code)?.dataset ?? {};
    return file ? (await download(file)).text() : text;
  });

  /**
   * The parts that lie behind a door: see src/web/doors.rs. A kiosk must never wait for one.
   * @param {string} door
   * @returns {string[]}
   */
  function partsFor(door) {
    if (isKiosk || door === "worker") return [...parts.keys()];
    return parts.has(door) ? [...parts.keys()].filter((name) => name === "shared" || name === door) : [];
  }

  /**
   * A worker takes requests at once, and keeps them until it has every part.
   * @param {string} script
   * @param {{bindings: string, module: WebAssembly.Module}} main
   * @returns {Worker}
   */
  function startWorker(script, main) {
    const worker = new Worker(script);
    const post = worker.postMessage.bind(worker);
    const started = Promise.all(partsFor("worker").map(compilePart)).then((parts) => post({ ...main, parts }));
    worker.postMessage = (request) => void started.then(() => post(request)).catch(() => worker.dispatchEvent(new Event("error")));
    return worker;
  }

  /**
   * Lets the app ask for a door or a language by name.
   * @param {() => Promise<WebAssembly.Exports>} running Gives the main part's exports.
   */
  function supplier(running) {
    /** @type {Map<string, string>} */
    const texts = new Map();
    /** @type {WebAssembly.Exports} */
    const lent = {};
    const started = new Set();
    const startPart = once(async (name) => {
      const module = await compilePart(name);
      Object.assign(lent, (await WebAssembly.instantiate(module, { parts: { ...(await running()), ...lent } })).exports);
      started.add(name);
    });
    return {
      /** @type {(name: string) => string | undefined} */
      supplied: (name) => (languages.has(name) ? texts.get(name) : partsFor(name).every((part) => started.has(part)) ? "" : undefined),
      /** @param {string} name */
      async supply(name) {
        if (languages.has(name)) return void texts.set(name, await readLanguage(name));
        await Promise.all(partsFor(name).map(compilePart));
        for (const part of partsFor(name)) await startPart(part);
      },
    };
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
    const untouched = isSingleFile ? `<!doctype html>${document.documentElement.outerHTML}` : "";
    const language = translateShell();
    // Preloading the fonts would hold up the style sheet, and with it the first paint.
    for (const font of document.fonts) font.load().catch(() => {});
    // The first plural is slow, and there is time for it now.
    new Intl.PluralRules().select(1);
    if (typeof WebAssembly === "undefined") return fail("no-wasm", "no WebAssembly");
    const bindings = /** @type {HTMLScriptElement} */ (document.getElementById("bindings"));
    const script = own.src || URL.createObjectURL(new Blob([bindings.text, "\n", own.text], { type: "text/javascript" }));
    const { supply, supplied } = supplier(() => running);
    /** @type {Promise<WebAssembly.Exports>} */
    let running;
    try {
      // The link's room and language come alongside. If either fails, the app says so itself.
      const early = Promise.all(partsFor(/^#\/(\w*)/.exec(location.hash)?.[1] ?? "").map(compilePart));
      early.catch(() => {});
      const spoken = Promise.allSettled((isKiosk ? [...languages.keys()] : [language]).map(supply));
      const [module] = await Promise.all([compile(bindings.dataset.wasm ?? ""), spoken, isKiosk && early]);
      const penneyLoader = {
        fail,
        supply,
        supplied,
        startWorker: () => startWorker(script, { bindings: bindings.src, module }),
        singleFile: async () => untouched || (await download("penney-ante.html")).text(),
        takeUpdate: goOffline(),
      };
      Object.assign(window, { penneyLoader });
      await (running = wasm_bindgen({ module_or_path: module }));
    } catch (error) {
      fail("download", error);
    }
  }

  window.addEventListener("error", ({ error }) => {
    if (typeof WebAssembly !== "undefined" && error instanceof WebAssembly.RuntimeError) fail("crash", error);
  });
  document.addEventListener("DOMContentLoaded", start);
})();

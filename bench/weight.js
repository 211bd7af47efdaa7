// What a first visit downloads.

import { gzipSync } from "node:zlib";

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} site
 * @returns {Promise<import("./run.js").Figure[]>}
 */
export async function weight(browser, site) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  /** @type {Set<string>} */
  const addresses = new Set();
  page.on("request", (request) => addresses.add(request.url()));
  await page.goto(site, { waitUntil: "networkidle" });
  // A headless browser does not ask for the icon.
  addresses.add(new URL((await page.locator('link[rel="icon"]').getAttribute("href")) ?? "", site).href);
  await page.close();

  const sizes = { fonts: 0, wasm: 0, rest: 0 };
  for (const address of addresses) {
    const body = Buffer.from(await (await fetch(address)).arrayBuffer());
    const kind = address.endsWith(".woff2") ? "fonts" : address.endsWith(".wasm") ? "wasm" : "rest";
    sizes[kind] += (kind === "fonts" ? body : gzipSync(body, { level: 9 })).length / 1000;
  }
  return [
    { name: "First load, gzipped, fonts apart", value: sizes.wasm + sizes.rest, unit: "KB", most: 350 },
    { name: "  of which Wasm", value: sizes.wasm, unit: "KB" },
    { name: "Fonts", value: sizes.fonts, unit: "KB", most: 80 },
  ];
}

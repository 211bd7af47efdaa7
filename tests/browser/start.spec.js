// The page starts on an awkward host, and says so when it cannot.

import { expect, test } from "./app.js";

test("the shell is painted, and busy, before the Wasm arrives", async ({ app, page }) => {
  await page.route("**/*.wasm", () => {});
  await page.goto(app.site, { waitUntil: "domcontentloaded" });
  await expect(page.locator("main")).toHaveAttribute("aria-busy", "true");
  await expect(page.getByText("Penney Ante")).toBeVisible();
});

test("Wasm with the wrong media type still starts", async ({ app, page }) => {
  await page.route("**/*.wasm", async (route) => {
    await route.fulfill({ response: await route.fetch(), contentType: "application/octet-stream" });
  });
  await app.open();
  await app.shows({ "win.2": "2/3" });
});

test("a failed download gets a message, and Reload recovers", async ({ app, page }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 503 }));
  await app.open();
  await expect(app.alert).toContainText("could not be loaded");
  app.errors = [];
  await page.unrouteAll();
  await page.getByRole("button", { name: "Reload" }).click();
  await app.shows({ "win.2": "2/3" });
});

test("a browser without Wasm gets a message", async ({ app, page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await app.open();
  await expect(app.alert).toContainText("needs WebAssembly");
  app.errors = [];
});

test("the icon and the link preview are there", async ({ app, page, request }) => {
  await app.open();
  const icon = await page.locator('link[rel="icon"]').getAttribute("href");
  const preview = await page.locator('meta[property="og:image"]').getAttribute("content");
  for (const name of [icon, preview]) {
    expect((await (await request.get(app.site + name)).body()).length).toBeGreaterThan(100);
  }
});

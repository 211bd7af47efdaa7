// Links with the exact figures, or the message, that each must show.

import { readFileSync, readdirSync } from "node:fs";

import { expect, test } from "./app.js";

const FOLDER = new URL("../vectors/", import.meta.url);
const loosely = (text) => text.toLowerCase().replace(/(?<=\d),(?=\d{3})/g, "");

for (const file of readdirSync(FOLDER)) {
  test(file, async ({ app, page }) => {
    for (const { link, facts, alert } of JSON.parse(readFileSync(new URL(file, FOLDER)))) {
      await test.step(link.slice(0, 90), async () => {
        await app.open(link);
        if (alert) {
          const message = loosely(await app.alert.innerText());
          for (const part of alert) expect(message).toContain(loosely(part));
          await expect(page.locator("[data-fact]")).toHaveCount(0);
          expect(page.url()).toBe(new URL(app.site + link).href);
          return;
        }
        if (await app.action("reveal").count()) {
          await app.press("reveal");
          await app.ready();
        }
        const shown = await page
          .locator("[data-fact]")
          .evaluateAll((all) => all.map(({ dataset }) => [dataset.fact, dataset.value]));
        expect({ tie: "0", ...Object.fromEntries(shown) }).toMatchObject(facts);
        expect(new Set(shown.map(([name]) => name)).size, "each fact once").toBe(shown.length);
      });
    }
  });
}

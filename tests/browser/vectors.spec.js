// The vectors, in Chromium.

import { test } from "./app.js";
import { VECTORS, check, look } from "./vectors.js";

for (const [file, vectors] of Object.entries(VECTORS)) {
  test(file, async ({ app, page }) => {
    for (const vector of vectors) {
      await test.step(vector.link.slice(0, 90), async () => {
        await app.open(vector.link);
        if ((await page.evaluate(look)).isVeiled) {
          await app.press("reveal");
          await app.ready();
        }
        check(vector, await page.evaluate(look), app.site);
      });
    }
  });
}

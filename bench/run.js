// Measures the release site, and compares each figure with its target. docs/benchmarks.md gives
// the method.

import { cpus } from "node:os";

import { chromium } from "@playwright/test";

import { games } from "./games.js";
import { lab } from "./lab.js";
import { serve } from "./site.js";
import { soak } from "./soak.js";
import { speed } from "./speed.js";
import { strategy } from "./strategy.js";
import { weight } from "./weight.js";

/**
 * @typedef {object} Figure
 * @property {string} name
 * @property {number} value
 * @property {string} unit
 * @property {number} [most] The target, if it is a ceiling.
 * @property {number} [least] The target, if it is a floor.
 */

const site = await serve();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}\n`);
const wanted = process.argv.slice(2);
for (const measure of [weight, speed, lab, strategy, games, soak].filter(({ name }) => !wanted.length || wanted.includes(name))) {
  for (const { name, value, unit, most, least } of await measure(browser, site.address)) {
    const isMet = value <= (most ?? Infinity) && value >= (least ?? -Infinity);
    const verdict = (most ?? least) === undefined ? "" : `${isMet ? "meets" : "MISSES"} ${most ?? least}`;
    console.log(`${name.padEnd(58)}${value.toFixed(1).padStart(8)} ${unit.padEnd(4)}${verdict}`);
  }
}
await browser.close();
site.close();

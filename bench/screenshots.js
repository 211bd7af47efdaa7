// Redraws the README's picture and the link preview.

import { fileURLToPath } from "node:url";

import { chromium } from "@playwright/test";

import { serve } from "./site.js";

const PICTURES = [
  { file: "docs/play.png", link: "#/play?p=HTH&after=TTHTTHT", width: 1440, height: 810 },
  { file: "static/preview.png", link: "#/play?p=HTH&after=TTHTTHT", width: 1200, height: 630 },
];

const site = await serve();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
for (const { file, link, ...viewport } of PICTURES) {
  const page = await browser.newPage({ viewport, colorScheme: "dark", reducedMotion: "reduce" });
  await page.goto(site.address + link, { waitUntil: "networkidle" });
  await page.waitForSelector('main[aria-busy="false"]');
  await page.screenshot({ path: fileURLToPath(new URL(`../${file}`, import.meta.url)) });
  console.log(file);
}
await browser.close();
site.close();

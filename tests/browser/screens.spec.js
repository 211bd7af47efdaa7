// Each screen fits, and passes axe in both themes.

import axe from "axe-core";

import { expect, test } from "./app.js";

const overflow = (page) =>
  page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight];
  });

const PLAY = [
  ["#/play"],
  ["#/play?p=HTHHT,TTHTH&after=HTHHT"],
  ["#/play?p=HHT&first=friend&names=Wolfeschlegelsteinha", "turn.2.1"],
  ["#/play?p=13,22,52&symbols=123456&after=1"],
  ["#/play?seed=1", "play-many"],
  ["#/games/cards?seed=7&dealt=20"],
  ["#/games/cards", "flip"],
  ["#/games/score"],
  ["#/games/score?seed=7&dealt=100"],
  ["#/play?p=HTH&first=penney", "hint"],
];

const WHY = [
  ...["cycle", "appear", "waiting", "trap", "worst", "overlaps"].flatMap((page) => [
    [`#/why/${page}?short=0`],
    [`#/why/${page}`, "reveal"],
  ]),
  ["#/why/waiting", "guess.1"],
  ["#/why/figure-1", "run"],
  ["#/why/figure-1?p=HHH"],
  ["#/why/figure-1?p=HT"],
  ["#/why/figure-1?part=2"],
  ["#/why/overlaps?part=2"],
  ["#/why/casino", "flip", "change"],
  ...[1, 2, 3].map((part) => [`#/why/best?part=${part}`]),
];

const LAB = [
  ["#/lab?p=HT,HHT,HHTT", "working-matrix", "working-equations", "working-states", "working-diagram"],
  ["#/lab/bias?p=THTHTTTHTHHTTTHT,THHHTTHHHHHHTTTT"],
  ["#/lab/simulate?p=66,56&symbols=123456&games=1000&seed=1"],
];

const STRATEGY = [
  ["#/strategy?n=4"],
  ["#/strategy?n=8&weights=3,2", "zoom-in"],
  ["#/strategy/reply?p=HTHHTTHTHHTTHHHTHTTH"],
  ["#/strategy/opening?n=6&weights=2,1"],
  ["#/strategy/opening?n=24"],
  ["#/strategy/cycles?n=6"],
  ["#/strategy/challenge?seed=1", "answer"],
];

const LONGEST = "p=HTHTHTHTHTHT,THTHTHTHTHTH";
const WHY_AT_THE_LIMITS = [
  ...["appear", "waiting", "trap", "overlaps"].map((page) => [`#/why/${page}?${LONGEST}&flips=40`, "reveal"]),
  [`#/why/casino?${LONGEST}`],
  ["#/why/figure-1?p=HTHHTTHTHHTT"],
  ["#/why/worst?n=64"],
  ["#/why/best?n=64"],
];

for (const [width, height] of [[1920, 1080], [1080, 1920], [1366, 768], [360, 640]]) {
  test(`Play fits ${width} by ${height}`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    for (const [link, ...actions] of PLAY) {
      await app.open(link);
      await app.press(...actions);
      expect(await overflow(page), link).toEqual([0, 0]);
    }
    await app.open("#/play?p=HT,HHT");
    const [bar, tie] = [await page.locator(".odds").boundingBox(), await app.fact("tie").boundingBox()];
    expect(tie.y + tie.height).toBeLessThanOrEqual(bar.y + bar.height);
    await app.open("#/play?p=HTHHT,TTHTH");
    for (const node of await page.locator("[data-state]").all()) await expect(node).toBeInViewport({ ratio: 0.99 });
  });

  test(`Why? fits ${width} by ${height}`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    for (const [link, ...actions] of [...WHY, ...WHY_AT_THE_LIMITS]) {
      await app.open(link);
      await app.press(...actions);
      const [across, down] = await overflow(page);
      expect([across, width > 600 ? down : 0], link).toEqual([0, 0]);
      const spills = (panels) => panels.filter((panel) => panel.scrollHeight > panel.clientHeight + 2).length;
      expect(await page.locator(".panel").evaluateAll(spills), `${link} ${actions}`).toBe(0);
    }
  });
}

for (const [width, height] of [[1920, 1080], [1080, 1920], [3840, 2160]]) {
  test(`the kiosk fits ${width} by ${height}, with big, low controls and no way out`, async ({ app, page }) => {
    test.slow();
    await page.setViewportSize({ width, height });
    const screens = [...PLAY, ["#/play?p=HTHHTT"], ["#/play", "share"], ...WHY, ["#/why", "contents"], ...STRATEGY];
    for (const [link, ...actions] of width > 2000 ? PLAY.slice(0, 1) : screens) {
      await page.goto("about:blank");
      await app.open(`?kiosk&home=https://museum.example/${link}`);
      await app.wake();
      await app.press(...actions);
      const found = await page.evaluate((isPlay) => {
        const least = Math.min(innerWidth, innerHeight) / 15 - 0.1;
        const faults = [...document.querySelectorAll("a, button, input")].filter((control) => {
          const box = control.getBoundingClientRect();
          const isLow = !isPlay || !control.closest("nav, .controls, .picker, :not(.crowd) > .tray") || box.top > innerHeight / 2.2;
          const leaves = control.matches("[href]:not([href^='#/']), [download], [target], input:not([type])");
          return leaves || (box.width > 0 && (Math.min(box.width, box.height) < least || !isLow));
        });
        const spills = [document.body, ...document.querySelectorAll(".panel")].filter(
          (box) => box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth + 2,
        );
        return [...faults, ...spills].map((element) => element.outerHTML.slice(0, 120));
      }, link.startsWith("#/play"));
      expect.soft(found, `${link} ${actions}`).toEqual([]);
    }
  });
}

test("Strategy, the Lab and the set-up page never scroll sideways on a phone", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  for (const [link, ...actions] of [...LAB, ...STRATEGY, [`#/lab?p=${"HT".repeat(32)},H`], ["#/setup"]]) {
    await app.open(link);
    await app.press(...actions);
    expect((await overflow(page))[0], link).toBe(0);
  }
});

async function faults(page) {
  await page.evaluate(axe.source);
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await page.evaluate((tags) => window.axe.run({ runOnly: tags, iframes: false }), tags);
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

for (const theme of ["light", "dark"]) {
  test(`axe finds no fault in the ${theme} theme`, async ({ app, page }) => {
    test.slow();
    const panels = ["share", "options", "edit.1", "show-table"].map((action) => ["#/play?p=HT,HHT", action]);
    for (const [link, ...actions] of [...PLAY, ...panels, ...WHY, ["#/why/casino", "maths"], ["#/why", "contents"], ...LAB, ...STRATEGY, ["#/attic"], ["&kiosk"], ["&home=https://museum.example/#/setup"]]) {
      await page.goto("about:blank");
      await app.open(`?theme=${theme}${link}`);
      await app.press(...actions);
      expect(await faults(page), `${link} ${actions}`).toEqual([]);
    }
  });
}

test("the theme follows the system until it is switched", async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await app.open();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(14, 26, 36)");
  await app.press("theme");
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(248, 244, 234)");
  await expect(page).toHaveURL(/\?theme=light#/);
});

test("a token travels the edge taken, unless motion is reduced", async ({ app, page }) => {
  await app.open();
  const duration = () => page.locator(".token").evaluate((token) => getComputedStyle(token).animationDuration);
  await app.enter("H");
  expect(await duration()).toBe("0s");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  expect(await duration()).not.toBe("0s");
  const edge = await page.locator(".edge.taken path").first().getAttribute("d");
  await expect(page.locator(".token")).toHaveAttribute("data-style", `offset-path:path('${edge}')`);
  await expect(page.locator(".token")).toHaveCSS("offset-path", /^path/);
});

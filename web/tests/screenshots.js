// Saves screenshots into web/screenshots, to be looked at: `npm run screenshots [PATTERN]`.
// The pattern is a regular expression for names such as `375-en-light-watch-8`.
// TEXT=160 enlarges the text, SCALE=2 the pixels, and WHOLE=1 takes the whole page.

import { chromium } from "playwright-core";
import { chromiumOptions, follow, serve } from "./harness.js";

const WINDOWS = {
  320: 568,
  375: 667,
  390: 844,
  568: 320,
  844: 390,
  820: 1180,
  1280: 720,
  1920: 1080,
};
const LINKS = {
  "watch-4": "#watch?n=4&step=13",
  "watch-8": "#watch?step=22&show=tries",
  "watch-32": "#watch?n=32&step=5000",
  "watch-solved": "#watch?step=218",
  "watch-brute": "#watch?method=brute&by=file&tries=345678",
  "watch-grid": "#watch?n=32&method=grid&step=900",
  "watch-mrv": "#watch?method=mrv&queens=b4&blocked=a8,c7,h1&step=5",
  "watch-local": "#watch?method=hill-climb&seed=3&step=9",
  "watch-textbook": "#watch?method=hill-climb&by=file&start=a4,b3,c2,d5,e4,f3,g2,h3&step=0",
  "watch-anneal": "#watch?method=anneal&step=61",
  "watch-genetic": "#watch?method=genetic&step=90",
  "watch-tried": "#watch?step=16",
  "watch-damaged": "#watch?n=eight&step=0",
  "play-4": "#play?n=4&queens=a2,b4,c1,d3",
  "play-8": "#play?queens=b4,d5&blocked=a1,h8",
  "play-32": "#play?n=32&queens=b4,d5,m20,t13,af30",
  "puzzle-regions": "#puzzle?day=2027-03-04",
  "race-4": "#race?n=4&methods=brute,permute,backtrack&goal=all&tries=100",
  "race-8": "#race?tries=2000000",
  "race-32":
    "#race?n=32&tries=400000&methods=brute,permute,backtrack,grid,forward,mrv,min-conflicts,hill-climb,anneal,genetic",
  "count-14": "#count?n=14",
};

const wanted = new RegExp(process.argv[2] ?? "^(320|375|1280)");
const server = await serve();
const browser = await chromium.launch(chromiumOptions());
try {
  for (const [width, height] of Object.entries(WINDOWS)) {
    for (const look of ["en-light", "en-dark", "zh-light", "zh-dark"]) {
      const [locale, colorScheme] = look.split("-");
      const names = Object.keys(LINKS).filter((name) => wanted.test(`${width}-${look}-${name}`));
      if (names.length === 0) continue;
      const viewport = { width: Number(width), height };
      const deviceScaleFactor = Number(process.env.SCALE ?? 1);
      const page = await browser.newPage({ viewport, locale, colorScheme, deviceScaleFactor });
      const fontSizes = { standard: Math.ceil(0.16 * (process.env.TEXT ?? 100)) };
      await (await page.context().newCDPSession(page)).send("Page.setFontSizes", { fontSizes });
      await page.goto(server.url + "#count");
      for (const name of names) {
        await page.locator(".stage").waitFor();
        await follow(page, LINKS[name]);
        if (/count|play-8|puzzle/.test(name)) await page.locator(".stage .button-primary").click();
        await page.waitForTimeout(/count|brute|race/.test(name) ? 2000 : 700);
        await page.evaluate(() => scrollTo(0, 0));
        const path = `screenshots/${width}-${look}-${name}.png`;
        await page.screenshot({ path, fullPage: Boolean(process.env.WHOLE) });
      }
      await page.close();
    }
  }
} finally {
  await browser.close();
  await server.stop();
}

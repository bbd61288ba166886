// Prints the page's median times in milliseconds, for `cargo bench -- page`, which sets KATA_HOME.
/* global document, performance, MutationObserver, requestAnimationFrame */
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { KATA } from "./binary.mjs";
import { LAUNCH } from "./browser.mjs";

const RUNS = 9;

/** @param {string[]} words */
const kata = (...words) => JSON.parse(execFileSync(KATA, [...words, "--json"], { encoding: "utf8", stdio: "pipe" }));

/** The first is left out, since it warms the caches. @param {number[]} times */
const median = (times) => times.slice(1).sort((a, b) => a - b)[Math.floor(RUNS / 2)];

/** Notes in the page when it was last submitted, and the first frame since that has the element. @param {string} selector */
function watchFor(selector) {
  const marks = /** @type {{ from: number, to?: number }} */ ({ from: 0 });
  Object.assign(globalThis, { marks });
  globalThis.addEventListener(
    "keydown",
    (event) => event.key === "Enter" && Object.assign(marks, { from: event.timeStamp, to: undefined }),
    true,
  );
  new MutationObserver(() => {
    if (document.querySelector(selector)) requestAnimationFrame(() => (marks.to ??= performance.now()));
  }).observe(document, { childList: true, subtree: true });
}

/** @param {import("@playwright/test").Page} page */
async function timeOf(page) {
  const elapsed = () => {
    const { from, to } = Reflect.get(globalThis, "marks");
    return to && to - from;
  };
  return Number(await (await page.waitForFunction(elapsed, null, { polling: 100 })).jsonValue());
}

kata("plan", "--set", "blind75", "--by", "6 weeks", "--minutes", "60");
kata("start", "two-sum", "--lang", "python");
const server = spawn(KATA, ["web", "--port", "0", "--no-open", "--json"], { stdio: ["ignore", "pipe", "inherit"] });
const url = new URL(JSON.parse(String(await once(server.stdout, "data"))).url);
const browser = await chromium.launch(LAUNCH);

/** With an empty cache. @param {string} path @param {string} selector */
async function open(path, selector) {
  const page = await browser.newPage();
  await page.addInitScript(watchFor, selector);
  await page.goto(url.origin + path + url.hash);
  return page;
}

/** @type {Record<string, number[]>} */
const times = {};
try {
  for (const [name, path, selector] of [
    ["today", "/", ".button.primary"],
    ["workbench", "/kata/two-sum", ".cm-line"],
  ]) {
    for (let run = 0; run <= RUNS; run++) {
      const page = await open(path, selector);
      (times[name] ??= []).push(await timeOf(page));
      await page.close();
    }
  }
  for (const [language, extension, comment] of [
    ["python", "py", "#"],
    ["cpp", "cpp", "//"],
  ]) {
    const model = readFileSync(new URL(`../../katas/two-sum/reference.${extension}`, import.meta.url), "utf8");
    // Each text is new, so that neither side finds its build in the cache.
    const fresh = () => `${model}${comment} ${Math.random()}\n`;
    for (let run = 0; run <= RUNS; run++) {
      writeFileSync(kata("start", "two-sum", "--lang", language).file, fresh());
      const began = performance.now();
      kata("check");
      (times[`${language} line`] ??= []).push(performance.now() - began);

      kata("start", "two-sum", "--lang", language);
      const page = await open("/kata/two-sum", ".verdict.good");
      await page.locator(".cm-content").press("Control+a");
      await page.keyboard.insertText(fresh());
      // The browser's own start must not weigh on the check, and the last key is still unsaved.
      await page.waitForTimeout(1000);
      await page.keyboard.type(" ");
      await page.keyboard.press("Control+Enter");
      (times[`${language} page`] ??= []).push(await timeOf(page));
      await page.close();
    }
  }
  console.log(JSON.stringify(Object.fromEntries(Object.entries(times).map(([name, all]) => [name, median(all)]))));
} finally {
  await browser.close();
  server.kill();
}

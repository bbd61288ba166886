import { writeFileSync } from "node:fs";
import { bundled, button, editor, expect, heading, open, replaceCode, test } from "./support";

test("what is begun in the page is finished in the terminal", async ({ page, kata }) => {
  await page.goto(kata.at("/kata/nim"));
  await button(page, "Start without it").click();
  await replaceCode(page, bundled("nim/reference.py"));
  await expect.poll(() => kata.read("nim.py")).toBe(bundled("nim/reference.py"));
  expect(kata.run(["check"]).verdict).toBe("accepted");
  await expect(button(page, "Next task")).toBeVisible();
});

test("a reload before the save loses nothing", async ({ page, kata }) => {
  await open(page, kata, "nim");
  await page.route("**/api/draft", (route) => route.abort());
  page.on("dialog", (dialog) => void dialog.accept());
  await replaceCode(page, "only_in_the_browser = 'é😀'");
  await page.reload();
  await expect(editor(page)).toHaveText("only_in_the_browser = 'é😀'");
  expect(kata.read("nim.py")).not.toContain("only_in_the_browser");
  await page.unroute("**/api/draft");
  await expect.poll(() => kata.read("nim.py")).toBe("only_in_the_browser = 'é😀'");
});

test("an edit from outside comes in, whatever its line ends, and can be undone", async ({ page, kata }) => {
  await open(page, kata, "nim", "mine = 1");
  await expect.poll(() => kata.read("nim.py")).toBe("mine = 1");
  writeFileSync(kata.draft("nim.py"), "\ufeffone = 1\r\ntwo = 2");
  await expect(editor(page).locator(".cm-line")).toHaveText(["one = 1", "two = 2"]);
  await expect(page.getByText("changed elsewhere")).toBeVisible();
  await editor(page).press("Control+z");
  await expect.poll(() => kata.read("nim.py")).toBe("mine = 1");
});

test("a second tab follows the first", async ({ page, context, kata }) => {
  await open(page, kata, "nim");
  const second = await context.newPage();
  await second.goto(page.url());
  await replaceCode(second, "second = 2");
  await expect(editor(page)).toHaveText("second = 2");
  await replaceCode(page, "first = 1");
  await expect(editor(second)).toHaveText("first = 1");
});

test("a stopped server is told, and what was typed meanwhile is saved when it is back", async ({ page, kata }) => {
  await open(page, kata, "nim");
  await kata.stop();
  await expect(page.getByRole("alert")).toContainText("kata is not running");
  await replaceCode(page, "typed_offline = 1");
  await expect(page.getByText("Not saved")).toBeVisible();
  await kata.serve();
  await expect(page.getByRole("alert")).toBeHidden();
  await expect.poll(() => kata.read("nim.py")).toBe("typed_offline = 1");
});

for (const [choice, winner, loser] of [
  ["Keep mine", "mine = 1", "theirs = 2"],
  ["Use the file", "theirs = 2", "mine = 1"],
]) {
  test(`when both have changed, "${choice}" keeps the other version too`, async ({ page, kata }) => {
    await open(page, kata, "nim");
    await kata.stop();
    await replaceCode(page, "mine = 1");
    writeFileSync(kata.draft("nim.py"), "theirs = 2");
    await kata.serve();
    await expect(button(page, choice)).toBeVisible();
    await button(page, "Submit").click();
    await expect(page.getByText("nothing was run")).toBeVisible();
    expect(kata.read("nim.py")).toBe("theirs = 2");
    await button(page, choice).click();
    await expect(page.locator(".save-state")).toHaveText("Saved");
    await expect(editor(page)).toHaveText(winner);
    expect([kata.read("nim.py"), ...kata.pastAttempts("nim")]).toEqual([winner, loser]);
  });
}

test("unsaved text stays in sight when its attempt was closed elsewhere", async ({ page, kata }) => {
  await open(page, kata, "nim");
  await kata.stop();
  await replaceCode(page, "orphan = 1");
  kata.run(["discard", "nim"]);
  await kata.serve();
  await expect(page.locator(".conflict")).toContainText("orphan = 1");
  await page.reload();
  await expect(page.locator(".conflict")).toContainText("orphan = 1");
  expect(kata.run([]).open).toEqual([]);
});

test("without the link, the page shows nothing of the user's", async ({ page, kata }) => {
  await page.goto(new URL(kata.url).origin);
  await expect(heading(page, "Open this page from your terminal")).toBeVisible();
  await page.goto(kata.url);
  await expect(heading(page, "When is your interview?")).toBeVisible();
});

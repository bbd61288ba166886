import { bundled, button, confirm, editor, expect, heading, open, replaceCode, tab, test } from "./support";

const WRONG_MIRROR = `def invertTree(root):
    if root:
        invertTree(root.left)
        root.left, root.right = root.right, root.left
        invertTree(root.right)
    return root
`;

test("a failure is drawn, and one click steps through it", async ({ page, kata }) => {
  await open(page, kata, "invert-binary-tree", WRONG_MIRROR);
  await page.keyboard.press("Control+Enter");
  await expect(heading(page, "Wrong answer")).toBeVisible();
  const results = page.getByRole("region", { name: "Inputs and results" });
  await expect(results.getByRole("img", { name: /^The tree/ })).toHaveCount(3);
  await expect(results.locator(".wrong .marked").first()).toBeVisible();

  await button(page, "Trace it").click();
  await expect(page.locator(".cm-lit")).toHaveText("if root:");
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".cm-lit")).toHaveText("invertTree(root.left)");
  await page.keyboard.press("ArrowDown");
  await expect(page.locator(".cm-lit")).toContainText("root.left, root.right =");
  await expect(page.locator(".call-tree [aria-current=step]")).toContainText("invertTree([");
  await page.reload();
  await page.getByRole("slider", { name: "Step" }).press("End");
  await expect(heading(page, "Wrong answer")).toBeVisible();
  await editor(page).press("#");
  await expect(page.getByText("The code has changed")).toBeVisible();
});

test("a trace draws pointers into an array, a grid and a list", async ({ page, kata }) => {
  const table = [
    ["binary-search", "5", ".cell.pointed b"],
    ["number-of-islands", "12", ".grid th b"],
    ["reverse-linked-list", "5", ".picture .pointed .name"],
  ];
  for (const [id, step, pointer] of table) {
    await open(page, kata, id, bundled(`${id}/reference.py`));
    await tab(page, "Trace").click();
    await page.getByRole("slider", { name: "Step" }).fill(step);
    await expect(page.locator(pointer).first()).toBeVisible();
  }
});

test("inputs can be edited, and what a solution prints stays text", async ({ page, kata }) => {
  const markup = "<img src=x onerror=alert(1)>";
  await open(page, kata, "two-sum", `def twoSum(nums, target):\n    print("${markup}", target)\n    return [0, 1]\n`);
  await page.getByRole("textbox", { name: "nums" }).fill("[20, 22]");
  await page.getByRole("textbox", { name: "target" }).fill("42");
  await page.keyboard.press("Control+'");
  await button(page, "Input 1: Accepted").click();
  await expect(page.locator(".console pre")).toHaveText(`${markup} 42`);
  await tab(page, "Inputs").click();
  await page.getByRole("textbox", { name: "nums" }).fill("[20]");
  await button(page, "Run").click();
  await expect(page.getByRole("alert")).toContainText("breaks the constraint");
  expect(kata.run(["stats", "two-sum"]).reviews).toEqual([]);
});

test("an error is marked at its line", async ({ page, kata }) => {
  await open(page, kata, "nim", "def canWinNim(n):\n    stones = n\n    return stones // 0\n");
  await button(page, "Run").click();
  await expect(page.locator(".cm-line:has(.cm-lintRange-error)")).toHaveText("return stones // 0");
  await expect(page.locator(".words")).toContainText("ZeroDivisionError");
});

test("a check can be cancelled, and then costs nothing", async ({ page, kata }) => {
  await open(page, kata, "nim", "import time\ntime.sleep(600)\n");
  const sent = page.waitForRequest("**/api/check");
  await button(page, "Submit").click();
  await sent;
  await button(page.getByRole("region", { name: "Inputs and results" }), "Cancel").click();
  await expect(page.getByText("Cancelled.")).toBeVisible();
  await replaceCode(page, bundled("nim/reference.py"));
  await button(page, "Submit").click();
  await expect(heading(page, "Graded good")).toBeVisible();
  expect(kata.run(["stats", "nim"]).reviews).toMatchObject([{ evidence: { failed_checks: 0 } }]);
});

test("each of the seven languages is highlighted and judged", async ({ page, kata }) => {
  await open(page, kata, "nim");
  const extensions = {
    rust: "rs",
    cpp: "cpp",
    java: "java",
    javascript: "js",
    typescript: "ts",
    go: "go",
    python: "py",
  };
  for (const [language, extension] of Object.entries(extensions)) {
    await page.getByLabel("Language", { exact: true }).selectOption(language);
    await expect(page.locator(".save-state")).toHaveAttribute("title", kata.draft(`nim.${extension}`));
    await replaceCode(page, bundled(`nim/reference.${extension.replace("ts", "js")}`));
    await expect(editor(page).locator(".tok-number").first()).toBeVisible();
    await button(page, "Run").click();
    await expect(heading(page, "2 of 2 inputs right")).toBeVisible();
  }
});

test("the editor indents, undoes, searches and has Vim keys", async ({ page, kata }) => {
  await open(page, kata, "nim", "def f():");
  await expect(editor(page).locator(".tok-keyword")).toBeVisible();
  await page.keyboard.type("\nreturn 1");
  await expect.poll(() => kata.read("nim.py")).toBe("def f():\n    return 1");
  await page.keyboard.press("Control+f");
  await page.keyboard.type("return");
  await expect(page.locator(".cm-searchMatch")).toHaveText("return");
  await page.keyboard.press("Escape");
  await page.getByLabel("Vim keys").check();
  await expect(page.locator(".cm-vim-panel")).toBeVisible();
  await editor(page).pressSequentially("ggdd");
  await expect.poll(() => kata.read("nim.py")).toBe("    return 1");
  await editor(page).press("u");
  await expect.poll(() => kata.read("nim.py")).toBe("def f():\n    return 1");
});

test("help costs what it says, and opening a tab costs nothing", async ({ page, kata }) => {
  await open(page, kata, "nim", bundled("nim/reference.py"));
  await tab(page, "Solution").click();
  await expect(button(page, "Reveal the solution")).toBeVisible();
  await tab(page, "Hints").click();
  await button(page, "Show hint 1 of 3").click();
  await expect(heading(page, "Hint 1 of 3")).toBeVisible();
  await button(page, "Submit").click();
  await expect(heading(page, "Graded hard")).toBeVisible();
  expect(kata.run(["stats", "nim"]).reviews).toMatchObject([{ evidence: { hints: 1, revealed: false } }]);

  await open(page, kata, "divisor", bundled("divisor/reference.py"));
  await tab(page, "Solution").click();
  await button(page, "Reveal the solution").click();
  await expect(page.locator(".code")).toContainText("divisorGame");
  await button(page, "Submit").click();
  await expect(heading(page, "Graded again")).toBeVisible();
});

test("giving up shows the explanation and a diff, and keeps the draft and the note", async ({ page, kata }) => {
  await open(page, kata, "coin-change", "my_attempt = 1\n");
  await confirm(page, "Give up");
  await expect(page.locator(".prose strong").first()).toBeVisible();
  await page.getByLabel("Compare with mine").check();
  await expect(page.locator(".cm-deletedChunk")).toContainText("my_attempt = 1");
  await tab(page, "Notes").click();
  await page.getByLabel("Your note").fill("Start the table at 0");
  await page.locator("summary").click();
  await expect(page.locator(".code")).toHaveText("my_attempt = 1");
  await expect.poll(() => kata.run(["note", "coin-change"]).note).toBe("Start the table at 0");
});

test("a problem that is not bundled is linked, and graded by hand", async ({ page, kata }) => {
  await page.goto(kata.at("/kata/65"));
  await expect(page.getByRole("link", { name: "Open the problem" })).toHaveAttribute("href", /valid-number/);
  await button(page, "Start").click();
  await button(page, "Hard").click();
  await expect(heading(page, "Graded hard")).toBeVisible();
});

test("panes are resized from the keyboard, and stay so", async ({ page, kata }) => {
  await open(page, kata, "nim");
  const left = async () => (await editor(page).boundingBox())?.x ?? 0;
  const before = await left();
  await page.getByRole("separator", { name: "Size of the statement" }).press("ArrowLeft");
  await page.reload();
  expect(await left()).toBeLessThan(before - 30);
});

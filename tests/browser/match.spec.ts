import { expect, test } from "./page";

test("moving the window slider gives the exact figure, and a link opens to it", async ({ app, page, browser }) => {
  await app.open("match");
  await expect(app.answer).toHaveText("87.8%");
  await app.slider("windows.0").fill("200");
  await expect(app.answer).toHaveText("70.1%");
  await expect(page.locator(".answer .badge")).toHaveText("Exact");
  await expect(page.getByText(/Below about ±\d+, narrowing gains almost nothing/)).toBeVisible();

  const link = await page.evaluate(async () => window.oddsmith.link(await window.oddsmith.current()));
  const other = await browser.newPage();
  await other.goto(link);
  await expect(other.locator("#answer")).toHaveText("70.1%");
  await other.close();
});

test("a season shows its spread, and warns past a threshold without failing", async ({ app, page }) => {
  await app.open("match", "ladder-offset");
  await expect(app.answer).toHaveText(/^≈8[78]\.\d%$/);
  await expect(page.getByText("Means over 30 simulated seasons")).toBeVisible();
  await expect(page.getByText(/land.* on the very best or worst player/).first()).toBeVisible();
  await app.unfold();
  await app.box("stability.stronger_wins").fill("0.01%");
  await expect(page.locator(".results .warning")).toContainText("Stronger player wins (±100)");
  await expect(page.locator(".workbench.outdated")).toHaveCount(0);
});

test("switching the kind of ladder and back keeps what was set", async ({ app, page }) => {
  await app.open("match");
  await app.box("population.rating_sd").fill("300");
  await page.getByRole("radio", { name: "My list" }).check();
  await expect(page.getByText("30 players, by rating only.")).toBeVisible();
  await page.getByRole("radio", { name: "Bell curve" }).check();
  await expect(app.box("population.rating_sd")).toHaveValue("300");
});

test("a window with nobody in range says so", async ({ app, page }) => {
  const population = { model: "listed", ratings: [1000, 2000], error_sd: 50 };
  await app.openScenario({ match: { population, windows: [10], fair_gap: 150, blowout_gap: 400 } });
  await expect(app.answer).toHaveText("—");
  await expect(page.locator("h1")).toContainText("Nobody has an opponent within ±10");
});

test("the queue answers for my rating, and the top waits longest", async ({ app, page }) => {
  await app.open("match");
  await page.getByLabel("Work out the wait in the queue").check();
  const wait = async (rating) => {
    await app.box("queue.my_rating").fill(rating);
    await expect(page.locator("h1")).toContainText(`at a rating of ${rating}`);
    await app.settled();
    return Number((await app.answer.textContent()).replace("≈", ""));
  };
  expect(await wait("1,510")).toBeLessThan(9);
  expect(await wait("1,950")).toBeGreaterThan(60);
  await expect(page.locator("h1")).toContainText(/≈[\d.]+% of those matches are fair/);
  await expect(page.getByRole("rowheader", { name: "Top 1%" })).toBeVisible();
  await expect(page.getByRole("heading", { name: "Waiting against fairness" })).toBeVisible();
});

test("a step that narrows the window is refused at its field", async ({ app }) => {
  await app.open("match", "queue-steps");
  await app.unfold();
  await app.box("queue.window.points.1.width").fill("60");
  await expect(app.field("queue.window.points.1.width")).toContainText("cannot be narrower");
  await app.box("queue.window.points.1.width").fill("250");
  await expect(app.field("queue.window.points.1.width").getByRole("alert")).toHaveCount(0);
});

test("a pasted sheet of ratings becomes the ladder", async ({ app, page }) => {
  await app.open("match", "ladder-listed");
  await app.unfold();
  await page.locator(".controls textarea").fill("Name,Rating,Skill\nAnn,1500,1500\nBo,1550,1600\nCy,1600,1800");
  await page.getByRole("button", { name: "Use these players" }).click();
  // Of the three pairs only Ann and Bo are within 150 in skill.
  await expect(app.answer).toHaveText("33.3%");
  await expect(page.getByText("3 players, with ratings and true skills.")).toBeVisible();
});

test("every preset answers at 360 px with no sideways scroll", async ({ app, page }) => {
  test.slow();
  await page.setViewportSize({ width: 360, height: 740 });
  await app.open("match");
  const presets = await page.evaluate(() => window.oddsmith.presets());
  for (const { id } of presets.filter(({ scenario }) => scenario.match)) {
    await page.locator("#preset").selectOption(id);
    await app.settled();
    await app.unfold();
    await expect(app.answer, id).toHaveText(/\d/);
    await app.expectNoSidewaysScroll(id);
  }
});

test("asking for the wait changes no rule", async ({ app, page }) => {
  await app.open("match");
  await page.getByLabel("Work out the wait").check();
  await app.box("queue.my_rating").fill("1900");
  await expect(page.locator("h1")).toContainText("1,900");
  await expect(page.locator(".changed")).toHaveCount(0);
});

import { expect, PHONE, test } from "./page";

test.use(PHONE);

const figure = (page, label) => page.locator(".figures > div", { has: page.getByText(label, { exact: true }) });

async function paste(app, text) {
  const rules = await app.section("rules");
  if (!(await rules.locator("textarea").isVisible())) await rules.getByText("Paste a table of levels").first().click();
  await rules.locator("textarea").fill(text);
  return rules;
}

test("Star Force: my numbers, an event, and the price of my own choice", async ({ app, page }) => {
  await app.open("upgrade", "maplestory-global");
  await expect(app.sentence).toContainText("from 17★ to 22★ with 40B mesos in MapleStory (GMS)");
  await expect(page.locator(".answer")).toContainText(/Usually ~[\d.]+B; ~[\d.]+B if unlucky\. Nothing destroyed: /);
  await expect(page.locator(".chart svg").first()).toBeInViewport({ ratio: 0.9 });

  await app.box("start.level").fill("12");
  await app.box("budget").fill("358亿");
  await app.box("prices.spare").fill("");
  await app.box("prices.spare").pressSequentially("20B");
  await app.field("settings.star_catch").getByRole("checkbox").uncheck();
  await app.section("settings");
  await page.getByLabel("Protection").selectOption({ label: "Modes 2 to 4" });
  await expect(figure(page, "On average")).toContainText("72.7B");
  await expect(figure(page, "Nothing destroyed")).toContainText("43.9%");
  await expect(app.sentence).toContainText("35.8B mesos");
  await expect(app.sentence).toContainText("spares at 20B");
  await expect(app.sentence).toContainText("Modes 2 to 4");

  const choices = await app.section("choices");
  await expect(choices).toContainText(/Never protecting would cost [\d.]+B mesos more/);
  await choices.getByText("Fix a level’s choice").click();
  await choices.getByLabel(/^17★/).selectOption({ label: "No protection" });
  await expect(choices).toContainText(/Your fixed choices cost [\d.]+B mesos more than the best/);
  await expect(choices.getByRole("row", { name: /^17★/ })).toContainText("No protection (fixed)");
  await expect(app.sentence).toContainText("choosing “No protection” at 17★");
  await app.expectNoSidewaysScroll();

  const mine = await app.current();
  await app.open("upgrade", "ragnarok-armour");
  await app.open("upgrade", "maplestory-global");
  expect(await app.current()).toEqual(mine);
  await page.reload();
  await app.settled();
  expect(await app.current()).toEqual(mine);
});

test("honing starts from my failures and my artisan's energy", async ({ app, page }) => {
  await app.open("upgrade", "lost-ark-weapon");
  await expect(app.answer).toHaveText("61.4%");
  await app.box("start.fails").fill("20");
  await app.box("start.meter").fill("99");
  await expect(app.answer).toHaveText("100%");
  await expect(figure(page, "Tries on average")).toContainText("1.94");
  await expect(app.sentence).toContainText("after 20 failures, artisan’s energy 99%");
  await expect(await app.section("choices")).toContainText("sure on try 22");
  await expect((await app.section("materials")).getByRole("row", { name: "Leapstones" })).toContainText("81.5");
});

test("a pasted sheet becomes the ladder, and each line left out says why", async ({ app, page }) => {
  await app.open("upgrade", "plain-ladder");
  const sheet = [
    "To\tCost\tSuccess (%)\tOn failure",
    "+2\t1.5k\t50\tDrop.",
    "+1\t500\t100\t",
    "+3\t2k\t25\tdestroy",
    "+3\t9k\t10\tstay",
    "+4\t3k\t0\tstay",
    "+5\t3k\t10\texplodes",
    "+6\t3k\t10\tstay",
  ];
  const rules = await paste(app, sheet.join("\r\n"));
  await expect(rules).toContainText("3 levels: +0 to +3");
  for (const reason of ["listed already", "not above 0%", "What a failure does is unclear", "Level 4 is missing"]) {
    await expect(rules).toContainText(reason);
  }
  await rules.getByRole("button", { name: "Use this table" }).click();
  // Levels 0 and 1 cost 500 + 3,500 a pass, and the last level takes four passes, 4 × 2,000 and three spares of 5,000.
  await expect(figure(page, "On average")).toContainText("39,000");

  await app.box("levels.2.options.0.chance").fill("50");
  await expect(figure(page, "On average")).toContainText("17,000");
  await rules.getByRole("button", { name: /^\+2.*all its rules/ }).click();
  await rules.getByLabel("Goes to level").first().fill("3");
  await expect(app.field("levels.2.options.0.failure.0.to")).toContainText("must lead to a level from 0 to 2");
  await rules.getByLabel("Goes to level").first().fill("2");
  await expect(figure(page, "On average")).toContainText("13,000");
  await app.expectNoSidewaysScroll();

  await app.open("upgrade", "ragnarok-armour");
  await app.open("upgrade", "plain-ladder");
  await expect(figure(page, "On average")).toContainText("13,000");
});

test("a Chinese sheet with a chance of destruction gives the same ladder with or without units", async ({ app }) => {
  await app.open("upgrade", "maplestory-korea");
  const ladders = [];
  for (const sheet of [
    "星级,成功率,损坏率,费用,失败\n15,30%,2.1%,7131.65万,不变\n16,30%,2.1%,0.84亿,降级",
    "星级;成功率;损坏率;费用;失败\n15星;0,3;0,021;71316500;\n16星;0,3;0,021;84000000;-1",
  ]) {
    const rules = await paste(app, sheet);
    await expect(rules).toContainText("2 levels: 15★ to 17★");
    await rules.getByRole("button", { name: "Use this table" }).click();
    await expect(app.sentence).toContainText("with changed rules");
    ladders.push((await app.current()).upgrade);
  }
  expect(ladders[0]).toEqual(ladders[1]);
  expect(ladders[0].levels[1].options[0].failure).toEqual([
    { to: 15, weight: 67.9 },
    { to: 15, weight: 2.1, destroys: true, cost: { spare: 1 } },
  ]);

  // The game's own question is untouched, and the pasted table is one tap away.
  const rules = await app.section("rules");
  await rules.getByRole("button", { name: "Reset rules" }).click();
  await expect(app.sentence).toContainText("from 12★ to 22★");
  await rules.getByRole("button", { name: "Use my pasted table again" }).click();
  await expect(app.sentence).toContainText("from 15★ to 17★");
});

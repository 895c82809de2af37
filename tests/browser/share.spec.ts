import jsQR from "jsqr";
import { expect, test } from "./page";
import { CALCULATORS, downloaded, openShare, workedCase } from "./samples";

const runes = workedCase("reroll", "Six identical stones").scenario;

/** Reads the QR code as a phone would, from the picture at the size a forum shrinks it to. */
async function scan(picture) {
  const { pixels, width, height } = await picture.evaluate(async (image) => {
    await image.decode();
    const [width, height] = [image.naturalWidth, image.naturalHeight].map((side) => Math.round(side * 0.75));
    const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
    pen.drawImage(image, 0, 0, width, height);
    const pixels = Array.from(pen.getImageData(0, 0, width, height).data, (byte) => String.fromCharCode(byte)).join("");
    return { pixels: btoa(pixels), width, height };
  });
  return jsQR(new Uint8ClampedArray(Buffer.from(pixels, "base64")), width, height)?.data;
}

test("a post has the sentence, a table and the link on its own line, in each markup", async ({ app, page }) => {
  await app.openScenario(runes);
  const link = await (await openShare(page, "Link")).getByRole("textbox").inputValue();
  const dialog = await openShare(page, "Post");
  for (const [markup, start, row, end] of [
    ["Plain text", "81.1% ", /: 1,310 /, link],
    ["Markdown", "**81.1% ", /\| 1,310 \w+ \|/, link],
    ["BBCode", "[b]81.1% ", /\[td\]1,310 /, `[url]${link}[/url]`],
  ]) {
    await dialog.getByRole("radio", { name: markup }).check();
    const post = await dialog.getByRole("textbox").inputValue();
    expect(post.slice(0, start.length)).toBe(start);
    expect(post).toMatch(row);
    expect(post.split("\n").at(-1)).toBe(end);
  }
});

test("a sampled answer is labelled in a post and in a table", async ({ app, page }) => {
  await app.openScenario(workedCase("match", "800 players").scenario);
  expect(await (await openShare(page, "Post")).getByRole("textbox").inputValue()).toContain("(simulated ±");
  const { text } = await downloaded(page, (await openShare(page, "Files")).getByRole("button", { name: "CSV" }));
  expect(text).toContain("simulated");
});

test("the system's share sheet gets the link", async ({ app, page }) => {
  await page.addInitScript(() => {
    navigator.share = async (data) => Object.assign(window, { shared: data });
  });
  await app.openScenario(runes);
  await (await openShare(page, "Link")).getByRole("button", { name: "Share with an app" }).click();
  expect(await page.evaluate(() => window.shared)).toEqual({ url: page.url(), text: expect.stringContaining("81.1%") });
});

test("a long link comes with the offer of a file", async ({ app, page }) => {
  const ratings = Array.from({ length: 1500 }, (_, index) => 1000 + ((index * index * 7919) % 99_991) / 100);
  await app.openScenario({
    match: { population: { model: "listed", ratings, error_sd: 50 }, windows: [100], fair_gap: 150, blowout_gap: 400 },
  });
  await expect((await openShare(page, "Link")).getByRole("button", { name: "Scenario file" })).toBeVisible();
});

for (const calculator of CALCULATORS) {
  test(`${calculator}: the picture's code decodes, and the exports hold the answer`, async ({ app, page }) => {
    await app.open(calculator);
    await page.locator('[data-tool="pin"]').click();
    await page.locator('.controls input[type="range"]').first().press("PageUp");
    await app.settled();
    const [scenario, answer] = [await app.current(), await app.answer.textContent()];
    const link = await (await openShare(page, "Link")).getByRole("textbox").inputValue();
    const dialog = await openShare(page, "Picture");
    expect(await scan(dialog.getByRole("img"))).toBe(link);
    expect((await downloaded(page, dialog.getByRole("button", { name: "Download picture" }))).text.slice(1, 4)).toBe(
      "PNG",
    );

    await openShare(page, "Files");
    const csv = await downloaded(page, dialog.getByRole("button", { name: "CSV" }));
    expect(csv.text).toMatch(/^\ufeff"[^\r]+"\r\n([^\r]+\r\n){2,}$/);
    const svg = await downloaded(page, dialog.getByRole("button", { name: "SVG" }));
    const drawn = await page.evaluate(
      (text) => new DOMParser().parseFromString(text, "image/svg+xml").querySelectorAll("svg path").length,
      svg.text,
    );
    expect(drawn).toBeGreaterThan(2);
    const json = await downloaded(page, dialog.getByRole("button", { name: "JSON" }));
    expect(JSON.parse(json.text)).toMatchObject({
      version: 1,
      scenario,
      report: (await app.evaluate(scenario)).report,
    });

    await app.open(calculator === "draw" ? "pulls" : "draw");
    await page.locator("#open").click();
    await page.getByLabel("Open a file").setInputFiles(json.path);
    await expect.poll(app.current).toEqual(scenario);
    await expect(app.answer).toHaveText(answer);
    await expect(page.locator(".answer")).toContainText("Pinned:");
  });
}

import { readFileSync } from "node:fs";
import { readGames, readListings } from "../../www/build/presets";
import { buildWith } from "./builds";
import { expect, test } from "./page";
import { closeDialog, sharedLink } from "./tools";

const shownPreset = (page) => page.evaluate(() => history.state?.state?.preset);
const gameOf = (preset) => readListings().find(({ id }) => id === preset)?.game;

/** What a chat app reads of an address, running no script. */
async function unfurl(request, address) {
  const html = await (await request.get(address)).text();
  const content = (key) => new RegExp(`<meta property="og:${key}" content="([^"]*)"`).exec(html)?.[1];
  return { title: content("title"), description: content("description"), image: content("image") };
}

test("every game has a page with a card of its own in both languages, and is in the sitemap", async ({
  app,
  request,
}) => {
  const sitemap = await (await request.get(`${app.url}sitemap.xml`)).text();
  for (const { id, name } of readGames()) {
    expect(sitemap).toContain(`${id}.html</loc>`);
    const { title, description, image } = await unfurl(request, `${app.url}${id}.html`);
    for (const text of [title, description]) {
      expect(text).toContain(name.en.replaceAll("&", "&amp;"));
      expect(text).toContain(name.zh);
    }
    await expect(await request.get(new URL(image, app.url).href)).toBeOK();
  }
});

test("a game's page opens on that game, and its links unfurl with the game on screen", async ({
  app,
  page,
  request,
}) => {
  await page.goto(`${app.url}star-rail.html`);
  await app.settled();
  await expect.poll(async () => gameOf(await shownPreset(page))).toBe("star-rail");
  const link = await sharedLink(page);
  await closeDialog(page);
  expect(await unfurl(request, link)).toMatchObject({
    title: expect.stringContaining("Star Rail"),
    image: "preview-star-rail.png",
  });
  const scenario = await app.current();

  await app.choose(readListings().find(({ game }) => game === "magic").id);
  await expect(page).toHaveURL(/\/magic\.html#o1\./);
  expect((await unfurl(request, await sharedLink(page))).title).toContain("Magic");
  await closeDialog(page);
  await page.locator("#home").click();
  await expect(page).toHaveURL(app.url);

  // The code decides, whichever page it follows.
  await page.goto(`${app.url}magic.html${new URL(link).hash}`);
  await expect.poll(app.current).toEqual(scenario);
  await expect(page).toHaveURL(/\/star-rail\.html#o1\./);
});

test("with a public address, the sitemap and the cards are absolute", () => {
  const site = buildWith(test.info().outputPath(), {}, { ODDSMITH_PUBLIC_URL: "https://example.org/odds" });
  const read = (name) => readFileSync(`${site}/${name}`, "utf8");
  expect(read("sitemap.xml")).toContain("<loc>https://example.org/odds/</loc>");
  expect(read("sitemap.xml")).toContain("<loc>https://example.org/odds/genshin.html</loc>");
  expect(read("genshin.html")).toContain('content="https://example.org/odds/preview-genshin.png"');
});

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { PHONE, press } from "./page-support.js";
import { addPseudoLanguage, CODE, disguised, PSEUDO_SCRIPT } from "./pseudo-language.js";
import { captionOf, html, stepOf, suite, withPlayer } from "./support.js";

const { test, server, openPage, openHost } = await suite();

const LANGUAGE = `<script>${PSEUDO_SCRIPT}</script>`;
const TAG = '<hanoi-player puzzle="classic" disks="11" step="1500"></hanoi-player>';
const isTranslated = (text) => /[а-я]/.test(text) && !/[a-z]{3}/.test(text);
const setPageLanguage = (page, lang) =>
  page.evaluate((lang) => document.documentElement.setAttribute("lang", lang), lang);

/** The Latin words in the text, the labels and the pictures, apart from code and text boxes. */
function latinWords(page) {
  return page.evaluate(() => {
    const textsIn = (node) => {
      if (node.nodeType === Node.TEXT_NODE) return [node.data];
      if (node.matches?.("script, style, noscript, code, pre, textarea, .language, .cm-line"))
        return [];
      const labels = ["aria-label", "aria-valuetext", "title", "placeholder"].map(
        (name) => node.getAttribute?.(name) ?? "",
      );
      const children = [...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])];
      return [...labels, ...children.flatMap(textsIn)];
    };
    const texts = [...textsIn(document.documentElement), ...window.painted];
    // A sentence may quote a pattern, whose fields are the same in every language.
    const text = texts.join(" ").replaceAll("{from} {to}", "");
    return text.match(/[A-Za-z][a-z]{2,}|[A-Z]{4,}/g) ?? [];
  });
}

function notePaintedText(page) {
  return page.addInitScript(() => {
    window.painted = new Set();
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      if (!this.font.includes("monospace")) window.painted.add(text);
      fillText.call(this, text, ...place);
    };
  });
}

test("each player speaks the nearest language that is loaded", async (page) => {
  const within = (lang) => `<div lang="${lang}">${TAG}</div>`;
  await openHost(page, LANGUAGE + within("EO-xx") + TAG + within("tlh") + within("constructor"));
  await page.evaluate((tag) => {
    const host = document.querySelector("div").appendChild(document.createElement("div"));
    host.attachShadow({ mode: "open" }).innerHTML = tag;
  }, TAG);
  for (const button of await page.locator("button.next").all()) await button.click();
  const counters = await page.locator(".counter").allTextContents();
  const translated = disguised("Move 1\u00a0501 of 2\u00a0047");
  assert.deepEqual(counters.sort(), [
    ...Array(3).fill("Move 1,501 of 2,047"),
    translated,
    translated,
  ]);
  await page.locator("input.watching").first().fill("1\u00a0234");
  await page.keyboard.press("Enter");
  assert.equal(await stepOf(page), "1234");
});

test("a language may arrive late, and open() leaves it", async (page) => {
  await openHost(page, TAG.replace(" ", ` lang="${CODE}" `));
  assert.match(await captionOf(page), /^Move/);
  await page.addScriptTag({ content: PSEUDO_SCRIPT });
  assert.ok(isTranslated(await captionOf(page)));
  await withPlayer(page, (player) => player.open("puzzle=balls"));
  assert.ok(isTranslated(await captionOf(page)));
  await withPlayer(page, (player) => player.setAttribute("pegs", "0"));
  assert.match(await page.getByRole("alert").textContent(), /^[а-я ]+\. pegs [а-я]/);
  await withPlayer(page, (player) => player.setAttribute("lang", "en"));
  assert.match(await page.getByRole("alert").textContent(), /pegs must be/);
});

test("changing the language loses no step, attempt or answer", async (page) => {
  const modes = ["watch", "try", "quiz"].map(
    (mode) => `<hanoi-player mode=${mode}></hanoi-player>`,
  );
  await openHost(page, LANGUAGE + modes.join(""));
  const players = page.locator("hanoi-player");
  await players.evaluateAll(([watched, tried, quiz]) => {
    watched.next();
    tried.tryMove("1,1", "1,2");
    quiz.answer("7");
    quiz.next();
  });
  const states = () =>
    players.evaluateAll((all) =>
      all.map(({ fragment, result, position, question }) => [
        fragment,
        result,
        position,
        question?.options,
      ]),
    );
  const captions = () => page.locator(".caption").allTextContents();
  const [before, english] = [await states(), await captions()];
  await setPageLanguage(page, CODE);
  assert.deepEqual((await captions()).map(isTranslated), [true, true, true]);
  assert.deepEqual(await states(), before);
  await setPageLanguage(page, "en");
  assert.deepEqual(await captions(), english);
});

test("no English is left on the page or in its pictures", async (page) => {
  await notePaintedText(page);
  await addPseudoLanguage(page);
  await openPage(page, `puzzle=grid&lang=${CODE}`);
  const found = new Set();
  const look = async () => {
    for (const word of await latinWords(page)) found.add(word);
  };
  const puzzles = ["grid&disks=5&size=3", "grid&disks=99&size=3", "classic&disks=4", "balls"];
  const ways = [
    "",
    "view=why",
    "mode=try",
    "mode=quiz&seed=1",
    "answers=hidden",
    "mode=try&answers=hidden&best=2-3x3",
  ];
  const links = [
    ...puzzles.flatMap((puzzle) => ways.map((way) => `${puzzle}&${way}`)),
    ...["graph", "binary"].map((view) => `classic&step=2&view=${view}`),
    "grid&disks=900&size=40&step=5000",
  ];
  for (const link of links) {
    await withPlayer(page, (player, link) => player.open(`puzzle=${link}`), link);
    await look();
    await withPlayer(page, (player) => player.next());
    await look();
  }
  await withPlayer(page, (player) => player.open("puzzle=classic&disks=2&mode=code&task=contest"));
  await page.locator("#python .cm-line").first().waitFor();
  await page.locator("#python progress").waitFor({ state: "detached" });
  await look();
  await page.locator("#code [value=output]").click();
  await page.locator("#contest").waitFor();
  await look();
  await page.locator("#code [value=moves]").click();
  await page.locator("#check").getByRole("textbox").fill("A B\nA C\n");
  await page.locator("#check .primary").first().click();
  await page.locator("#check h3").first().waitFor();
  for (const dialog of ["export", "embed", "homework"]) {
    await page.locator("#menu summary").click();
    await look();
    await page.locator(`#${dialog}`).click();
    await page.locator("dialog[open]").waitFor();
    await look();
    await page.keyboard.press("Escape");
  }
  // The listing's function, the state graph's positions, and a language's own name.
  assert.deepEqual(
    [...found].filter((word) => !/^(hanoi|[ABC]+|English)$/.test(word)),
    [],
  );
  assert.equal(await page.locator("html").getAttribute("lang"), CODE);
});

test(
  "the page follows the browser, and its menu keeps the place",
  async (page) => {
    await addPseudoLanguage(page);
    await page.addInitScript(() => {
      window.headings = new Set();
      const note = () => {
        window.headings.add(document.querySelector("h1")?.textContent);
        requestAnimationFrame(note);
      };
      requestAnimationFrame(note);
    });
    await openPage(page, "puzzle=grid&disks=5&size=3&step=4");
    const headings = await page.evaluate(() => [...window.headings].filter(Boolean));
    assert.deepEqual(headings, [disguised("Towers of Hanoi")]);
    assert.equal(await page.title(), headings[0]);
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.locator("#menu summary").tap();
    await page.locator("#languages").selectOption("en");
    await page.getByText("Move 4 of").first().waitFor();
    assert.match(page.url(), /lang=en/);
    assert.deepEqual(
      requests.filter((url) => /hanoi-player\.\w+\.js/.test(url)),
      [],
    );
    await page.goto(`${server.site}embed.html#puzzle=balls`);
    assert.ok(isTranslated(await captionOf(page)));
  },
  { ...PHONE, locale: CODE },
);

test(
  "what Embed and Export make carries the language",
  async (page) => {
    await addPseudoLanguage(page);
    await openPage(page, "puzzle=grid&disks=5&size=3&step=4");
    const saved = async (label) => {
      const [file] = await Promise.all([page.waitForEvent("download"), press(page, label)]);
      return readFile(await file.path(), "utf8");
    };
    await page.locator("#menu summary").click();
    await page.locator("#export").click();
    const svg = await saved(disguised("Download SVG"));
    assert.match(svg, new RegExp(`^<svg [^>]* lang="${CODE}"`));
    assert.ok(isTranslated(svg.replace(/<[^>]*>/g, "")));
    await page.keyboard.press("Escape");
    await page.locator("#menu summary").click();
    await page.locator("#embed").click();
    const file = await saved(disguised("Download"));
    const areas = page.locator("dialog[open] .methods textarea");
    const [tag, iframe] = await areas.evaluateAll((all) => all.map(({ value }) => value));
    assert.match(iframe, new RegExp(`lang=${CODE}`));
    for (const host of [file, html(tag)]) {
      await page.goto(server.add(host));
      assert.ok(isTranslated(await captionOf(page)));
    }
  },
  { locale: CODE },
);

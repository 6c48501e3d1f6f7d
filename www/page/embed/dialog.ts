import type { Toolkit } from "../../api/toolkit";
import type { HanoiPlayer } from "../../player";
import { button, make, messageOf } from "../../shared/dom";
import { isLocal } from "../../shared/link";
import type { Refusal } from "../../shared/types";
import { fileStem, outlineOf, showDialog } from "../dialog";
import { download } from "../files";
import { copy } from "../toast";
import { EmbedForm } from "./form";
import { iframe, scriptAndTag, standalonePage } from "./snippets";

const LOCAL =
  "This page’s address is local, so the two snippets will not reach students. " +
  "Give them the HTML file, or put this site on a web server and copy the snippets there.";

function way(title: string, action: HTMLElement, purpose: string, ...rest: Node[]): HTMLElement {
  const note = make("p", { class: "note" }, purpose);
  return make("section", {}, make("h3", {}, title), action, note, ...rest);
}

export function openEmbedDialog(player: HanoiPlayer, toolkit: Toolkit): void {
  let options = new URLSearchParams(player.fragment);
  const form = new EmbedForm(new URLSearchParams(options), outlineOf(toolkit, options));
  const preview = make("hanoi-player");
  const status = make("p", { class: "note wide", role: "status" });
  const tell = (message: string): void => status.replaceChildren(message);

  const snippet = (title: string, purpose: string, write: typeof iframe) => {
    const text = make("textarea", { readonly: true, rows: "4", "aria-label": title });
    const name = `the ${title.toLowerCase()}`;
    const action = button({ "aria-label": `Copy ${name}` }, "Copy", () => {
      void copy(text.value, `Copied ${name}.`, tell);
    });
    return { text, write, element: way(title, action, purpose, text) };
  };
  const snippets = [
    snippet("Script and tag", "For your own pages and slides.", scriptAndTag),
    snippet("Iframe", "For course systems that strip scripts.", iframe),
  ];
  const save = button({ class: "primary" }, "Download", async () => {
    try {
      const name = `${fileStem(options)}.html`;
      download(name, new Blob([await standalonePage(options)], { type: "text/html" }));
      tell(`Saved ${name}.`);
    } catch (error) {
      tell(messageOf(error));
    }
  });
  const ways = make(
    "div",
    { class: "ways wide" },
    ...snippets.map(({ element }) => element),
    way("One HTML file", save, "The player is inside, so it needs no network and no server."),
  );

  async function refresh(edited?: string): Promise<void> {
    const wanted = form.read();
    let refusal: Refusal | undefined;
    try {
      await preview.open(wanted.toString());
      options = wanted;
    } catch (error) {
      refusal = error as Refusal;
      if (edited === "range" && refusal.option === "step" && form.clearStep()) return refresh();
    }
    form.report(refusal);
    tell("");
    for (const { text, write } of snippets) text.value = refusal ? "" : write(options);
    for (const action of ways.querySelectorAll("button")) action.disabled = refusal !== undefined;
  }

  form.element.addEventListener("input", ({ target }) => {
    void refresh((target as HTMLInputElement).name);
  });
  void refresh();
  const caveat = make("p", { class: "note caveat", hidden: !isLocal() }, LOCAL);
  showDialog("Embed", preview, make("div", { class: "stack" }, form.element, caveat), ways, status);
}

import type { OptionPairs } from "../../engine/generated";
import type { Refusal } from "../../engine/refusal";
import type { Toolkit } from "../../engine/toolkit";
import type { HanoiPlayer } from "../../player/types";
import { button, make, messageOf } from "../../shared/dom";
import { linkOf, outlineOf, writeLink } from "../../shared/engine";
import { download } from "../../shared/files";
import { isLocal } from "../../shared/link";
import { say } from "../../shared/messages";
import { only, withOption, without } from "../../shared/options";
import { labelled, showDialog, tickBox } from "../dialog";
import { openWorksheetDialog } from "../export/dialog";
import { packedProgram } from "../share";
import { fileStem, type ShownPuzzle, shownPuzzle } from "../shown-puzzle";
import { copy, toast } from "../toast";
import { EmbedForm } from "./form";
import { Preview } from "./preview";
import { scormPackage } from "./scorm-package";
import { embedAddress, iframe, inPageLanguage, scriptAndTag, standalonePage } from "./snippets";

interface SnippetWords {
  title: string;
  purpose: string;
  copyLabel: string;
  confirmation: string;
}

/** One method of embedding. */
function section(title: string, action: HTMLElement, purpose: string): HTMLElement {
  const note = make("p", { class: "note" }, purpose);
  return make("section", {}, make("h3", {}, title), action, note);
}

function snippetSection(
  { title, purpose, copyLabel, confirmation }: SnippetWords,
  status: HTMLElement,
): { element: HTMLElement; area: HTMLTextAreaElement } {
  const area = make("textarea", { readonly: true, rows: "4", "aria-label": title });
  const copyButton = button({ "aria-label": copyLabel }, say("Copy"), () => {
    void copy(area.value, confirmation, status);
  });
  const element = section(title, copyButton, purpose);
  element.append(area);
  return { element, area };
}

export function openEmbedDialog(player: HanoiPlayer, puzzle: ShownPuzzle, toolkit: Toolkit): void {
  openDialog("embed", linkOf(player), packedProgram(player), puzzle, toolkit);
}

/** Homework is the game or the lab on show, or else a quiz. */
export function openHomeworkDialog(
  player: HanoiPlayer,
  puzzle: ShownPuzzle,
  toolkit: Toolkit,
): void {
  const link = without(linkOf(player), ["why", "why-range"]);
  const mode = ["try", "code"].includes(puzzle.outline.mode) ? puzzle.outline.mode : "quiz";
  const task = withOption(link, "mode", mode);
  // From the row of modes, a student would reach the model program in two clicks.
  const options = mode === "code" ? withOption(task, "controls", "minimal") : task;
  openDialog("homework", options, packedProgram(player), puzzle, toolkit);
}

function openDialog(
  purpose: "embed" | "homework",
  link: OptionPairs,
  program: OptionPairs,
  puzzle: ShownPuzzle,
  toolkit: Toolkit,
): void {
  /** The last that the preview accepted. */
  let options = link;
  const form = new EmbedForm(program);
  form.show(options, puzzle.outline);
  const preview = new Preview((shown, outline) => {
    form.show(shown, outline);
    showSnippets(form.read());
  });
  const status = make("p", { class: "toast", role: "status" });

  const tagSnippet = snippetSection(
    {
      title: say("Script and tag"),
      purpose: say("For your own pages and slides."),
      copyLabel: say("Copy the script and tag"),
      confirmation: say("Copied the script and tag."),
    },
    status,
  );
  const withStill = tickBox("still", true);
  withStill.addEventListener("change", () => void apply());
  tagSnippet.element.firstChild?.after(labelled(say("With a picture"), withStill));
  const iframeSnippet = snippetSection(
    {
      title: say("Iframe"),
      purpose: say("For course systems that strip scripts."),
      copyLabel: say("Copy the iframe"),
      confirmation: say("Copied the iframe."),
    },
    status,
  );
  const linkButton = button({ "aria-label": say("Copy the link") }, say("Copy"), () => {
    const address = embedAddress(writeLink(options));
    void copy(address, say("Link copied."), status);
  });
  const save = async (extension: string, makeFile: (stem: string) => Promise<Blob>) => {
    try {
      const stem = fileStem(shownPuzzle(preview.player) ?? puzzle);
      const file = `${stem}.${extension}`;
      download(file, await makeFile(stem));
      toast(say("Saved {file}.", { file }), status);
    } catch (error) {
      toast(messageOf(error), status);
    }
  };
  const saveButton = button({ class: "primary" }, say("Download"), () =>
    save(
      "html",
      async () =>
        new Blob([await standalonePage(options, toolkit.standIn(options))], { type: "text/html" }),
    ),
  );
  const packageButton = button({}, say("Save the zip"), () =>
    save("zip", (stem) => scormPackage(stem, options, toolkit)),
  );
  const paperButton = button({}, say("Worksheet"), () => {
    const quiz = only(options, ["seed", "questions", "ask", "edition"]);
    const answers = puzzle.outline.hidesAnswers ? "hidden" : "shown";
    openWorksheetDialog([...puzzle.options, ...quiz, ["answers", answers]], puzzle, toolkit);
  });
  const paperNote = puzzle.outline.hidesAnswers
    ? say("Questions to print. For their key, export from Watch, with the answers shown.")
    : say("Questions to print, and their key.");
  const onPaper = section(say("On paper"), paperButton, paperNote);
  const methods = make(
    "div",
    { class: "methods wide" },
    ...(purpose === "embed" ? [tagSnippet.element, iframeSnippet.element] : []),
    section(say("Link"), linkButton, say("For a class, or a host that takes an address.")),
    section(
      say("One HTML file"),
      saveButton,
      say("The player is inside, so it needs no network and no server."),
    ),
    section(
      say("SCORM package"),
      packageButton,
      say("For course systems. The score reaches the gradebook."),
    ),
    ...(purpose === "homework" ? [onPaper] : []),
  );

  function showSnippets(accepted: OptionPairs, refusal?: Refusal): void {
    // A seed means the same questions only together with its edition.
    const edition = new Map(accepted).has("seed") ? only(linkOf(preview.player), ["edition"]) : [];
    options = inPageLanguage([...without(accepted, ["edition"]), ...edition]);
    form.showRefusal(refusal);
    onPaper.hidden = new Map(options).get("mode") === "code";
    status.replaceChildren();
    const still = withStill.checked && !refusal ? toolkit.standIn(options) : "";
    tagSnippet.area.value = refusal ? "" : scriptAndTag(options, still);
    iframeSnippet.area.value = refusal ? "" : iframe(options, writeLink(options));
    for (const each of methods.querySelectorAll("button")) each.disabled = refusal !== undefined;
  }

  /** On show while a field is refused, so that the values passed on the way leave no trace. */
  let beforeEdit = options;
  let edits = 0;
  async function apply(): Promise<void> {
    const edit = ++edits;
    try {
      const accepted = await preview.open(form.read(), form.isStepTyped);
      const outline = outlineOf(preview.player);
      if (edit !== edits || !outline) return;
      form.showViews(outline);
      showSnippets(accepted);
    } catch (error) {
      showSnippets(beforeEdit, error as Refusal);
      await preview.open(beforeEdit, false);
    }
  }

  form.element.addEventListener("focusin", () => {
    beforeEdit = options;
  });
  form.element.addEventListener("input", () => void apply());
  form.range.addEventListener("change", () => {
    if (!new Map(options).has(form.stepName) && tagSnippet.area.value) form.clearStep();
  });
  void apply();
  const localCaveat = make(
    "p",
    { class: "note caveat", hidden: !isLocal() },
    say(
      "This page’s address is local, so the link and the snippets will not reach students. Give them the HTML file, or put this site on a web server and copy them there.",
    ),
  );
  const settings = make("div", { class: "stack" }, form.element, localCaveat);
  const title = purpose === "embed" ? say("Embed") : say("Set homework");
  showDialog("embed", title, preview.player, settings, methods).append(status);
}

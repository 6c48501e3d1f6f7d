import type { Outline } from "../../engine/generated";
import { say } from "../../shared/messages";

export type Setting =
  "range" | "speed" | "theme" | "caption" | "seed" | "questions" | "versions" | "ask";

export interface Format {
  /** As the engine knows it. */
  name: string;
  label: string;
  purpose: string;
  /** What a file's name ends with. A video's depends on the browser. */
  extension?: string;
  settings: Setting[];
}

/** What most people want. The others are under More. */
export const COMMON = ["svg", "png", "gif", "video", "pptx"];

const STILL: Setting[] = ["theme", "caption"];
const MOVING: Setting[] = ["range", "speed", ...STILL];
const ON_PAPER: Setting[] = ["seed", "questions", "versions", "ask"];

function stepFormats(): Format[] {
  return [
    {
      name: "svg",
      label: say("SVG"),
      purpose: say("A drawing that is sharp at any size, for the web, Word and PowerPoint."),
      extension: "svg",
      settings: STILL,
    },
    {
      name: "png",
      label: say("PNG"),
      purpose: say("A full-HD picture that any program takes."),
      extension: "png",
      settings: STILL,
    },
    {
      name: "tikz",
      label: say("TikZ"),
      purpose: say(
        "A figure to {input} in LaTeX. It needs only {packages}, and compiles with {program}.",
        {
          input: "\\input",
          packages: say("\\usepackage{tikz}"),
          program: say("pdflatex"),
        },
      ),
      extension: "tex",
      settings: STILL,
    },
  ];
}

function rangeFormats(): Format[] {
  return [
    {
      name: "gif",
      label: say("GIF"),
      purpose: say("An animation that loops by itself, in PowerPoint and Google Slides too."),
      extension: "gif",
      settings: MOVING,
    },
    {
      name: "video",
      label: say("Video"),
      purpose: say(
        "An animation that you can pause: MP4 where this browser can make it, else WebM.",
      ),
      settings: MOVING,
    },
    {
      name: "pptx",
      label: say("PowerPoint"),
      purpose: say("A slide for each step, with its caption as text that you can edit."),
      extension: "pptx",
      settings: ["range", ...STILL],
    },
    {
      name: "filmstrip",
      label: say("Filmstrip"),
      purpose: say("A page to print, with a captioned picture for each step."),
      extension: "html",
      settings: ["range", "theme"],
    },
    {
      name: "beamer",
      label: say("Beamer"),
      purpose: say("A LaTeX slide with an overlay for each step, ready for pdflatex."),
      extension: "tex",
      settings: ["range", ...STILL],
    },
  ];
}

function moveFormats(): Format[] {
  return [
    {
      name: "text",
      label: say("Text"),
      purpose: say("A sentence for each move."),
      extension: "txt",
      settings: ["range"],
    },
    {
      name: "csv",
      label: say("CSV"),
      purpose: say("A table for spreadsheets: move, disk, from and to."),
      extension: "csv",
      settings: ["range"],
    },
    {
      name: "json",
      label: say("JSON"),
      purpose: say("One JSON object a line, for programs."),
      extension: "jsonl",
      settings: ["range"],
    },
  ];
}

/** While answers are hidden, whoever exports may be a student. */
function quizFormats(hidesAnswers: boolean): Format[] {
  const worksheet = {
    name: "worksheet",
    label: say("Worksheet"),
    purpose: hidesAnswers
      ? say("Questions to print. For their key, export from Watch, with the answers shown.")
      : say("Questions to print, with pictures and room to write. The key is a file of its own."),
    extension: "html",
    settings: ON_PAPER,
  };
  const key = {
    name: "key",
    label: say("Key"),
    purpose: say("Every right answer to the worksheets that have these settings."),
    extension: "html",
    settings: ON_PAPER,
  };
  return hidesAnswers ? [worksheet] : [worksheet, key];
}

/** Without moves there is only the one step to export. A proof has steps, but no list of moves. */
export function formatsFor({ bounds, mode, hidesAnswers }: Outline): Format[] {
  const hasSteps = bounds[1] !== "0";
  return [
    ...stepFormats(),
    ...(hasSteps ? rangeFormats() : []),
    ...(hasSteps && mode !== "why" ? moveFormats() : []),
    ...quizFormats(hidesAnswers),
  ];
}

import { say } from "../../shared/messages";

export type Setting = "range" | "speed" | "theme" | "caption";

export interface Format {
  /** As the engine knows it. */
  name: string;
  label: string;
  purpose: string;
  /** What a file's name ends with. A video's depends on the browser. */
  extension?: string;
  settings: Setting[];
}

export interface FormatGroup {
  title: string;
  formats: Format[];
}

const STILL: Setting[] = ["theme", "caption"];
const MOVING: Setting[] = ["range", "speed", ...STILL];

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
      purpose: say("A figure to {input} in LaTeX. It needs only {usepackage}.", {
        input: "\\input",
        usepackage: "\\usepackage{tikz}",
      }),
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

/** Without moves there is only the one step to export. A proof has steps, but no list of moves. */
export function formatGroups(hasMoves: boolean, isProof: boolean): FormatGroup[] {
  const thisStep = { title: say("This step"), formats: stepFormats() };
  if (!hasMoves) return [thisStep];
  const pictures = [thisStep, { title: say("A range of steps"), formats: rangeFormats() }];
  return isProof ? pictures : [...pictures, { title: say("The moves"), formats: moveFormats() }];
}

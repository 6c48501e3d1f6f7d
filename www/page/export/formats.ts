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

const STILL: Setting[] = ["theme", "caption"];
const MOVING: Setting[] = ["range", "speed", ...STILL];

export const GROUPS: Record<string, Format[]> = {
  "This step": [
    {
      name: "svg",
      label: "SVG",
      purpose: "A drawing that is sharp at any size, for the web, Word and PowerPoint.",
      extension: "svg",
      settings: STILL,
    },
    {
      name: "png",
      label: "PNG",
      purpose: "A full-HD picture that any program takes.",
      extension: "png",
      settings: STILL,
    },
    {
      name: "tikz",
      label: "TikZ",
      purpose: "A figure to \\input in LaTeX. It needs only \\usepackage{tikz}.",
      extension: "tex",
      settings: STILL,
    },
  ],
  "A range of steps": [
    {
      name: "gif",
      label: "GIF",
      purpose: "An animation that loops by itself, in PowerPoint and Google Slides too.",
      extension: "gif",
      settings: MOVING,
    },
    {
      name: "video",
      label: "Video",
      purpose: "An animation that you can pause: MP4 where this browser can make it, else WebM.",
      settings: MOVING,
    },
    {
      name: "filmstrip",
      label: "Filmstrip",
      purpose: "A page to print, with a captioned picture for each step.",
      extension: "html",
      settings: ["range", "theme"],
    },
    {
      name: "beamer",
      label: "Beamer",
      purpose: "A LaTeX slide with an overlay for each step, ready for pdflatex.",
      extension: "tex",
      settings: ["range", ...STILL],
    },
  ],
  "The moves": [
    {
      name: "text",
      label: "Text",
      purpose: "A sentence for each move.",
      extension: "txt",
      settings: ["range"],
    },
    {
      name: "csv",
      label: "CSV",
      purpose: "A table for spreadsheets: move, disk, from and to.",
      extension: "csv",
      settings: ["range"],
    },
    {
      name: "json",
      label: "JSON",
      purpose: "One JSON object a line, for programs.",
      extension: "jsonl",
      settings: ["range"],
    },
  ],
};

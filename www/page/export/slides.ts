// slides.js, which the page loads when it first makes a PowerPoint file.

import PptxGenJS from "pptxgenjs";
import type { SlideLayout, SlideText } from "../../engine/generated";
import { say, spokenLanguage } from "../../shared/messages";

export interface Slide extends SlideText {
  /** A PNG, as a data URL. */
  picture: string;
}

declare global {
  interface Window {
    hanoiPresentation?: (layout: SlideLayout, slides: Slide[]) => Promise<Blob>;
  }
}

const MASTER = "Hanoi";
/** In points. */
const HEADING = { height: 28, size: 16 };

const inches = (points: number) => points / 72;
const colour = (hex: string) => hex.slice(1);
const hasCaption = ({ height, pictureHeight }: SlideLayout) => pictureHeight < height;

/** As placeholders, captions show in the outline, and the master restyles them all at once. */
function captionPlaceholders(layout: SlideLayout): PptxGenJS.SlideMasterProps["objects"] {
  const { width, height, pictureHeight, margin } = layout;
  const placeholder = (
    type: "title" | "body",
    [top, bottom]: [number, number],
    style: PptxGenJS.TextBaseProps,
  ) => {
    const [x, y, w, h] = [margin, top, width - 2 * margin, bottom - top].map(inches);
    const options = { name: type, type, x, y, w, h, margin: 0, align: "left" as const, ...style };
    return { placeholder: { options, text: "" } };
  };
  const divide = pictureHeight + HEADING.height;
  return [
    placeholder("title", [pictureHeight, divide], {
      color: colour(layout.muted),
      fontSize: HEADING.size,
      bold: true,
      valign: "middle",
    }),
    placeholder("body", [divide, height], { color: colour(layout.ink), valign: "top" }),
  ];
}

window.hanoiPresentation = async (layout, slides) => {
  const deck = new PptxGenJS();
  Object.assign(deck, { title: say("Towers of Hanoi"), subject: "", author: "", company: "" });
  deck.defineLayout({ name: MASTER, width: inches(layout.width), height: inches(layout.height) });
  deck.layout = MASTER;
  deck.defineSlideMaster({
    title: MASTER,
    background: { color: colour(layout.ground) },
    objects: hasCaption(layout) ? captionPlaceholders(layout) : [],
  });
  const lang = spokenLanguage();
  const frame = { x: 0, y: 0, w: inches(layout.width), h: inches(layout.pictureHeight) };
  for (const { picture, alt, heading, sentence, typeSize } of slides) {
    const slide = deck.addSlide({ masterName: MASTER });
    slide.addImage({ ...frame, data: picture, altText: alt });
    if (hasCaption(layout)) {
      slide.addText(heading, { placeholder: "title", lang });
      slide.addText(sentence, { placeholder: "body", fontSize: typeSize, lang });
    } else {
      slide.addNotes(`${heading}\n${sentence}`);
    }
  }
  return (await deck.write({ outputType: "blob" })) as Blob;
};

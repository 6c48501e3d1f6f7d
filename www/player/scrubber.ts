import type { Outline, Status } from "../engine/generated";
import { make } from "../shared/dom";
import { say } from "../shared/messages";

/** A track of chapters. Its keys are the player's own, so it steps by exact moves at any length. */
export class Scrubber {
  readonly element = make("div", {
    class: "scrubber",
    part: "scrubber",
    role: "slider",
    tabindex: "0",
    "aria-label": say("Step"),
  });

  constructor(onScrub: (place: number) => void) {
    const scrub = (event: PointerEvent): void => {
      if (!this.element.hasPointerCapture(event.pointerId)) return;
      const box = this.element.getBoundingClientRect();
      onScrub((event.clientX - box.x) / box.width);
    };
    this.element.addEventListener("pointerdown", (event) => {
      this.element.setPointerCapture(event.pointerId);
      // A finger may only be starting to scroll the page.
      if (event.pointerType !== "touch") scrub(event);
    });
    this.element.addEventListener("pointermove", (event) => event.movementX && scrub(event));
    this.element.addEventListener("pointerup", scrub);
  }

  showOutline({ chapters, takesMoves }: Outline): void {
    let start = 0;
    const segments = chapters.map(([title, width]) => {
      const segment = make("span", { title }, title);
      segment.style.setProperty("--start", String(start));
      segment.style.setProperty("--width", String(width));
      start += width;
      return segment;
    });
    this.element.replaceChildren(...segments);
    this.element.hidden = takesMoves || chapters.length === 0;
  }

  showStatus({ place, counter }: Status): void {
    this.element.style.setProperty("--place", String(place));
    this.element.setAttribute("aria-valuenow", String(Math.min(100, Math.round(place * 100))));
    this.element.setAttribute("aria-valuetext", counter);
  }
}

import type { Outline, Status } from "../engine/generated";
import { make } from "../shared/dom";
import { say } from "../shared/messages";

/** A finger that slides no further than this, in pixels, has tapped. */
const FINGER_SLACK = 12;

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
    /** Where a finger came down, until it shows that it is not scrolling the page. */
    let undecided: PointerEvent | undefined;
    const scrub = (event: PointerEvent): void => {
      if (!this.element.hasPointerCapture(event.pointerId)) return;
      if (undecided) {
        const across = Math.abs(event.clientX - undecided.clientX);
        const down = Math.abs(event.clientY - undecided.clientY);
        const isTap = event.type === "pointerup" && down <= FINGER_SLACK;
        if (!isTap && across <= Math.max(down, FINGER_SLACK)) return;
        undecided = undefined;
      }
      const box = this.element.getBoundingClientRect();
      onScrub((event.clientX - box.x) / box.width);
    };
    this.element.addEventListener("pointerdown", (event) => {
      this.element.setPointerCapture(event.pointerId);
      undecided = event.pointerType === "mouse" ? undefined : event;
      scrub(event);
    });
    this.element.addEventListener("pointermove", scrub);
    this.element.addEventListener("pointerup", scrub);
  }

  showOutline({ chapters, isPlayed }: Outline): void {
    let start = 0;
    const segments = chapters.map(([title, width]) => {
      const segment = make("span", { title }, make("small", {}, title));
      segment.style.setProperty("--start", String(start));
      segment.style.setProperty("--width", String(width));
      start += width;
      return segment;
    });
    this.element.replaceChildren(...segments);
    this.element.hidden = !isPlayed || chapters.length === 0;
  }

  showStatus({ place, counter }: Status): void {
    this.element.style.setProperty("--place", String(place));
    this.element.setAttribute("aria-valuenow", String(Math.min(100, Math.round(place * 100))));
    this.element.setAttribute("aria-valuetext", counter);
  }
}

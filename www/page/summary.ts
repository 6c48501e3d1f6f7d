// The card with the count, or with the viewer's standing while the count is hidden.

import type { Outline } from "../engine/generated";
import { byId, setText } from "../shared/dom";

/** A longer count is set smaller, and can be copied in full. */
const SHORT_COUNT = 11;

export function showSummary({ summary, count, hidesAnswers, mode }: Outline): void {
  const { label, headline, arithmetic } = summary;
  setText(byId("count-label"), label);
  setText(byId("count"), headline);
  setText(byId("arithmetic"), arithmetic);
  byId("count").style.setProperty("--characters", String(headline.length));
  byId("count").classList.toggle("bad", !hidesAnswers && count === null);
  byId("result").classList.toggle("long", !hidesAnswers && headline.length > SHORT_COUNT);
  byId("result").classList.toggle("scored", mode === "quiz");
  byId("new-questions").hidden = mode !== "quiz";
}

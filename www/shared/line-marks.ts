// Marks lines in CodeMirror: the one that is playing, the one at fault, and those that were not read.

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

/** Lines are counted from 1. */
export interface LineMarks {
  bad?: number;
  playing?: number;
  /** In order. */
  unread?: Uint32Array;
}

const setMarks = StateEffect.define<LineMarks>();
const marksField = StateField.define<LineMarks>({
  create: () => ({}),
  update: (marks, { effects, docChanged }) =>
    docChanged ? {} : (effects.find((effect) => effect.is(setMarks))?.value ?? marks),
});

function includes(sorted: Uint32Array, number: number): boolean {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] ?? 0) < number) low = middle + 1;
    else high = middle;
  }
  return sorted[low] === number;
}

function decorate({ state, viewport }: EditorView) {
  const { bad, playing, unread } = state.field(marksField);
  const marked = [];
  const last = state.doc.lineAt(viewport.to).number;
  for (let line = state.doc.lineAt(viewport.from).number; line <= last; line++) {
    const names = [
      line === bad && "bad-line",
      line === playing && "playing-line",
      unread && includes(unread, line) && "unread-line",
    ].filter(Boolean);
    if (names.length === 0) continue;
    marked.push(Decoration.line({ class: names.join(" ") }).range(state.doc.line(line).from));
  }
  return Decoration.set(marked);
}

/** CodeMirror's own way would also scroll the page, and so take the board off a phone's screen. */
const centreInBox = EditorView.scrollHandler.of((view, { head }, { y }) => {
  if (y !== "center") return false;
  const { top, height } = view.lineBlockAt(head);
  const { scrollDOM, documentPadding } = view;
  scrollDOM.scrollTop = top + documentPadding.top - (scrollDOM.clientHeight - height) / 2;
  return true;
});

export const lineMarks = [marksField, centreInBox, EditorView.decorations.of(decorate)];

/** Marks last until the text changes. `shown` is brought into view, without scrolling the page. */
export function markLines(view: EditorView, marks: LineMarks, shown?: number): void {
  const { doc } = view.state;
  const isThere = shown !== undefined && shown >= 1 && shown <= doc.lines;
  const scrolls = isThere ? [EditorView.scrollIntoView(doc.line(shown).from, { y: "center" })] : [];
  view.dispatch({ effects: [setMarks.of(marks), ...scrolls] });
}

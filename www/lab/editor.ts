import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentService,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { type LineMarks, lineMarks, markLines } from "../shared/line-marks";
import { say } from "../shared/messages";

/** After `return` and its like, the next line belongs to the block outside, as in IDLE. */
const leavingABlock = indentService.of((context, at) => {
  if (context.simulatedBreak !== at) return undefined;
  const { text, from } = context.lineAt(at, -1);
  const endsTheBlock = /^\s+(return|break|continue|raise)\b(.*[^\s([{,\\])?\s*$/.test(text);
  return endsTheBlock ? context.lineIndent(from, -1) - context.unit : undefined;
});

/** A Python editor. */
export class Editor {
  readonly element: HTMLElement;
  readonly #extensions: Extension;
  readonly #view: EditorView;

  constructor(root: ShadowRoot, onEdit: () => void, onRun: () => void) {
    const run = (): boolean => {
      onRun();
      return true;
    };
    this.#extensions = [
      lineNumbers(),
      EditorView.lineWrapping,
      history(),
      pythonLanguage,
      indentUnit.of("    "),
      leavingABlock,
      indentOnInput(),
      bracketMatching(),
      syntaxHighlighting(classHighlighter),
      lineMarks,
      keymap.of([{ key: "Mod-Enter", run }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({
        "aria-label": say("Your program"),
        "aria-description": say("Tab indents. To leave the editor, press Escape and then Tab."),
        tabindex: "0",
      }),
      // The workbench opens dropped files.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && onEdit()),
    ];
    this.#view = new EditorView({ root, extensions: this.#extensions });
    this.element = this.#view.dom;
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** Shows another program. Undo goes no further back. */
  open(doc: string): void {
    this.#view.setState(EditorState.create({ doc, extensions: this.#extensions }));
  }

  /** Undo brings the former text back. */
  replace(insert: string): void {
    const changes = { from: 0, to: this.#view.state.doc.length, insert };
    this.#view.dispatch({
      changes,
      selection: { anchor: 0 },
      annotations: isolateHistory.of("full"),
    });
  }

  mark(marks: LineMarks, shown?: number): void {
    markLines(this.#view, marks, shown);
  }

  focus(): void {
    this.#view.focus();
  }
}

// A text that is typed, pasted or opened, and kept. CodeMirror lays out only the lines in view, so any length stays editable.

import { history, historyKeymap, standardKeymap } from "@codemirror/commands";
import { EditorState, type Extension, Text } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { type LineMarks, lineMarks, markLines } from "../../shared/line-marks";
import { keepText, keptText } from "./kept-text";

/** What the user has done to the text. */
export type Edit = "typed" | "pasted" | "replaced";

/** Line ends as the engine counts them. */
const withPlainEnds = (text: string): string => text.replace(/\r\r?\n|\r/g, "\n");

/** In characters. A longer text is split into lines piece by piece, so that the page stays alive. */
const PIECE = 500_000;

async function documentOf(text: string): Promise<Text> {
  let doc = Text.empty;
  for (let start = 0; start < text.length; ) {
    if (start > 0) await new Promise((resolve) => setTimeout(resolve));
    const end = text.indexOf("\n", start + PIECE) + 1 || text.length;
    doc = doc.append(Text.of(withPlainEnds(text.slice(start, end)).split("\n")));
    start = end;
  }
  return doc;
}

const selectsAll = ({ selection: { main }, doc }: EditorState): boolean =>
  main.to - main.from === doc.length;

export class TextBox {
  readonly element: HTMLElement;
  readonly #onEdit: (edit: Edit) => void;
  /** What the text is kept under. */
  #key = "";
  readonly #extensions: Extension;
  readonly #view: EditorView;
  /** Joining a million lines again would stall the page. */
  #known = { doc: Text.empty, text: "" };
  #changes = 0;

  constructor(label: string, hint: string, onEdit: (edit: Edit) => void) {
    this.#onEdit = (edit) => {
      keepText(this.#key, this);
      onEdit(edit);
    };
    this.#extensions = [
      lineNumbers(),
      history(),
      keymap.of([...standardKeymap, ...historyKeymap]),
      placeholder(hint),
      lineMarks,
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.clipboardInputFilter.of(withPlainEnds),
      EditorView.domEventHandlers({
        // The panel opens dropped files.
        drop: (event) => Boolean(event.dataTransfer?.files.length),
        paste: (event, { state }) => {
          const text = event.clipboardData?.getData("text/plain") ?? "";
          if (text.length < PIECE || !selectsAll(state)) return false;
          void this.replace(text);
          return true;
        },
      }),
      EditorView.updateListener.of(({ transactions }) => {
        const edits = transactions.filter((it) => it.docChanged && !it.isUserEvent("open"));
        if (edits.length === 0) return;
        this.#changes++;
        const paste = edits.find((it) => it.isUserEvent("input.paste"));
        this.#onEdit(!paste ? "typed" : selectsAll(paste.startState) ? "replaced" : "pasted");
      }),
    ];
    this.#view = new EditorView({ extensions: this.#extensions });
    this.element = this.#view.dom;
  }

  get text(): string {
    const { doc } = this.#view.state;
    if (this.#known.doc !== doc) this.#known = { doc, text: doc.toString() };
    return this.#known.text;
  }

  get length(): number {
    return this.#view.state.doc.length;
  }

  /** Undo brings the former text back. */
  async replace(text: string): Promise<void> {
    if (await this.#open(text)) this.#onEdit("replaced");
  }

  /** Shows the text that was last kept under `key`, even before a reload. Undo goes no further back. */
  async restore(key: string): Promise<boolean> {
    this.#key = key;
    if (!(await this.#open(keptText(key)))) return false;
    const { doc } = this.#view.state;
    this.#view.setState(EditorState.create({ doc, extensions: this.#extensions }));
    return true;
  }

  /** Answers `false` if another text or an edit has come first. */
  async #open(coming: string | Promise<string>): Promise<boolean> {
    const change = ++this.#changes;
    const text = await coming;
    const insert = await documentOf(text);
    if (change !== this.#changes) return false;
    const changes = { from: 0, to: this.length, insert };
    this.#view.dispatch({ changes, selection: { anchor: 0 }, userEvent: "open" });
    this.#view.scrollDOM.scrollTo(0, 0);
    this.#known = { doc: this.#view.state.doc, text };
    return true;
  }

  mark(marks: LineMarks, shown?: number): void {
    markLines(this.#view, marks, shown);
  }
}

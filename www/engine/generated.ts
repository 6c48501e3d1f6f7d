// Written by `cargo xtask generate` from the Rust types. Do not edit.

export const OPTION_NAMES = ["answers","ask","attempt","autoplay","best","call","code","cols","controls","disks","edition","from","lang","loop","mode","order","packed-program","pegs","puzzle","questions","range","responses","result","rows","rule","seed","size","speed","step","stride","task","theme","to","view","why","why-range","zoom"] as const;

/** The options that say where the player begins, and with what work. */
export const STARTING_OPTIONS = ["step","why","call","zoom","attempt","responses"];

export const NO_VIEW = "none";

export interface PuzzleOptions {
  puzzle?: "grid" | "classic" | "balls";
  disks?: bigint | number | string;
  size?: bigint | number | string;
  rows?: bigint | number | string;
  cols?: bigint | number | string;
  order?: "single" | "convoy";
  pegs?: bigint | number | string;
  rule?: "any" | "adjacent" | "cyclic";
  from?: string;
  to?: string;
}

/** Each occupied peg's disks, bottom to top. */
export type Position = Record<string, number[]>;

/**
 * What the viewer has done so far.
 */
export type Achievement = Grade | Grade | { solved: boolean, moves: number, ownMoves: number, hints: number, };

/**
 * A board in the table of a student's bests.
 */
export type Best = { board: string, disks: number, isOnShow: boolean,
/**
 * The puzzle to try next on this board.
 */
next: OptionPairs, };

export type Button = { effect: Effect, label: string, enabled: boolean, };

/**
 * What is said under the board. Its first words may be stressed.
 */
export type Caption = { lead: string,
/**
 * With any space that parts it from the lead.
 */
rest: string, };

/**
 * How much has to be shown anew. Each includes those before it.
 */
export type Change = "nothing" | "picture" | "status" | "outline";

/**
 * An entry of a menu.
 */
export type Choice = {
/**
 * As the option takes it.
 */
value: string, label: string, };

/**
 * What a button or a key does.
 */
export type Command = "play" | "pause" | "next" | "previous" | "first" | "last" | "next-chapter" | "previous-chapter" | "rules" | "zoom-in" | "zoom-out" | "zoom-fit" | "follow" | "cursor-left" | "cursor-right" | "cursor-up" | "cursor-down" | "choose" | "cancel" | "step-back" | "step-into" | "step-over" | "step-out" | "restart" | "hint" | "finish" | "back-to-winnable" | "take-over" | "revisit";

export type Contest = {
/**
 * The input, described and by example.
 */
input: string, sample: string,
/**
 * Whether the output may go on with the moves.
 */
listsMoves: boolean, };

export type Controls = "full" | "minimal" | "none";

/**
 * As CSS names them.
 */
export type Cursor = "default" | "pointer" | "grab";

/**
 * What has come of typing in a form.
 */
export type Edited = {
/**
 * None when the player should be as it was before: a field is refused, or the puzzle is the same.
 */
link: OptionPairs | null,
/**
 * The options of the puzzle that is then on show.
 */
puzzle: OptionPairs,
/**
 * What each field shows.
 */
values: OptionPairs, refusals: Array<OptionError>, };

export type Effect = { "command": Command } | { "open": OptionPairs } | { "set": [string, string] } | { "answer": string } | "copyResult";

export type Estimate = {
/**
 * What the export comes to, or why it is refused.
 */
remark: string,
/**
 * Present when it is refused: a part of the range that fits, and a button's words for it.
 */
offer: [[string, string], string] | null, };

export type Form = { title: string,
/**
 * How many of the options, from the first, show without being asked for.
 */
mainOptions: number,
/**
 * A label and a link for each.
 */
examples: Array<[string, string]>, };

/**
 * What a student has earned.
 */
export type Grade = { score: number, outOf: number,
/**
 * Every question is answered, the puzzle is solved without help, or the limit is reached.
 */
done: boolean, };

/**
 * A family of puzzles, such as the grid.
 */
export type Kind = { name: string, options: Array<Spec>, form: Form, };

/**
 * What is asked about the lists of one shape.
 */
export type ListQuestion = {
/**
 * About the first of them.
 */
cause: string, excerpt: string, offer: Reading, otherwise: Reading | null, files: Array<string>, };

/**
 * What the teacher has said about the lists.
 */
export type ListTerms = {
/**
 * A list is read by the first of these that finds a move in it.
 */
readings: Array<Reading>,
/**
 * There is only one list. A reading that finds no move in it is then refused, not passed over.
 */
isOneList: boolean,
/**
 * The readings are only for the lists that cannot be judged without them.
 */
whenAsked: boolean,
/**
 * What was offered in a question, and how the lists that raise it are to be read.
 */
answers: Array<[Reading, Reading]>,
/**
 * Whether a tower may end on any peg but its first.
 */
anyGoal: boolean,
/**
 * Whether programs are to answer the contest input.
 */
isContest: boolean,
/**
 * The Python programs that have been run, each with its mark.
 */
programs: { [key in string]: ProgramMark }, };

export type MarkedRow = { cells: Array<string>,
/**
 * Whether there is nothing to look into.
 */
accepted: boolean, mark: PileRow, };

export type Marks = {
/**
 * Of the columns that tell who a row is: not the empty ones, nor that of the results.
 */
headings: Array<string>, rows: Array<MarkedRow>, questions: Array<ListQuestion>, };

export type ModeName = "watch" | "why" | "try" | "quiz" | "code";

export type Mood = "plain" | "good" | "bad";

/**
 * A move as users' programs get it: `{"disk": 1, "from": "A", "to": "C"}`.
 */
export type Move = { disk: number,
/**
 * A ball comes from nowhere.
 */
from: string | null, to: string, };

/**
 * Why options were refused, and which one to change.
 */
export type OptionError = { option: string, message: string, };

/**
 * Names and values as given, not yet checked. They display as a URL fragment.
 */
export type OptionPairs = Array<[string, string]>;

/**
 * What has come of an input.
 */
export type Outcome = { change: Change,
/**
 * Whether it was a move that could not be made.
 */
refused: boolean,
/**
 * What the element has yet to do.
 */
effect: Effect | null, };

/**
 * What changes only with the options or the timeline. Counts are decimal digits.
 */
export type Outline = {
/**
 * The options that define the puzzle.
 */
puzzle: OptionPairs,
/**
 * The options that go along to another puzzle.
 */
carriedOver: OptionPairs,
/**
 * None when the puzzle is impossible.
 */
count: string | null, disks: number, summary: Summary,
/**
 * What a screen reader calls the picture.
 */
boardLabel: string,
/**
 * Whether nothing around the board may give the count, the limit or the proof.
 */
hidesAnswers: boolean, mode: ModeName, modes: Array<Choice>,
/**
 * The one that cannot be chosen before Reveal.
 */
closedMode: ModeName | null, task: Task,
/**
 * Whether the viewer makes the moves.
 */
takesMoves: boolean,
/**
 * Whether the viewer has a scrubber and buttons to play it with.
 */
isPlayed: boolean,
/**
 * Whether that takes buttons for chapters, and a field for a step.
 */
isLong: boolean,
/**
 * Whether `speed` does nothing in this mode.
 */
hasOwnPace: boolean,
/**
 * Whether each question of a quiz was answered rightly, if it was answered.
 */
questionMarks: Array<boolean | null>,
/**
 * The link that asks how many disks get across, until that is being done.
 */
challenge: OptionPairs | null, bests: Array<Best>,
/**
 * The numbered steps of the proof, while it shows or `lists_proof` is on.
 */
proof: Array<[number, Caption]>, listsProof: boolean,
/**
 * The question on show. It stays above the caption, whatever that says.
 */
question: string | null, awaitsAnAnswer: boolean,
/**
 * Whether the question on show waits for a number.
 */
takesANumber: boolean,
/**
 * The kinds of question that `ask` can choose from.
 */
questionKinds: Array<Choice>, theme: ThemeChoice, controls: Controls, autoplay: boolean, loops: boolean, view: string | null, views: Array<Choice>,
/**
 * The language of the view's program, if it has one, and those to choose from.
 */
code: string | null, codes: Array<Choice>,
/**
 * What one step is, while the debugger shows.
 */
stride: string | null, strides: Array<Choice>, speed: string, speeds: Array<Choice>,
/**
 * Each chapter's title and share of the scrubber.
 */
chapters: Array<[string, number]>,
/**
 * The first and the last step that can be shown.
 */
bounds: [string, string], };

export type PointerOutcome = { outcome: Outcome,
/**
 * Whether the player needs the rest of this gesture, so that the page must not scroll.
 */
keepsGesture: boolean, cursor: Cursor, };

export type PointerPhase = "press" | "move" | "release" | "leave";

/**
 * What a program's test has come to.
 */
export type ProgramMark = {
/**
 * None where it is withheld, and `summary` says why.
 */
verdict: Verdict | null, moves: number, summary: string, };

/**
 * What a course system is told.
 */
export type Progress = {
/**
 * From 0 to 1. Like `done`, it never goes down, so it is safe to play again.
 */
score: number, done: boolean, record: string,
/**
 * Whether the record has room for the latest work.
 */
isWhole: boolean, };

export type QuestionKind = "count" | "capacity" | "winnable" | "move" | "remaining" | "disk" | "call";

/**
 * A question as users' programs get it, without its answers.
 */
export type Question = { kind: QuestionKind,
/**
 * The puzzle that it is about, as a URL fragment.
 */
options: string, position: Position, text: string,
/**
 * The words that are offered as answers.
 */
choices?: Array<string>, };

/**
 * How a list is to be read. Whatever is left empty is worked out from the list.
 */
export type Reading = {
/**
 * Such as `Move disk {disk} from {from} to {to}`. One without pegs skips its lines.
 */
patterns: Array<string>,
/**
 * In the board's order, such as `ruler,glue,pen`.
 */
pegNames: string, };

/**
 * The verdict on a list. Counts that may be huge are decimal strings.
 */
export type Report = { verdict: Verdict,
/**
 * The legal moves, up to the first fault.
 */
moves: number,
/**
 * The verdict in plain sentences.
 */
summary: string,
/**
 * How the list was read.
 */
reading: string,
/**
 * Why the list is not optimal or the quiz is flagged, short enough for a table.
 */
cause?: string,
/**
 * The link of another puzzle, which the list solves.
 */
solves?: string,
/**
 * For a game: the moves that the student chose alone.
 */
own?: number,
/**
 * For a result or a handed-in program: its grade, found by replaying the work.
 */
score?: number, outOf?: number, seed?: string,
/**
 * For a program that fails: the link of the smallest puzzle on which it does.
 */
options?: string,
/**
 * The arguments of its call that is at fault.
 */
call?: (number | string)[],
/**
 * The offending line of the list or the program, from 1.
 */
line?: number,
/**
 * Illegal: the offending words.
 */
text?: string,
/**
 * Illegal: the rule that is broken. Unfinished: what is wrong with the last position.
 */
reason?: string,
/**
 * Solved: the moves beyond the best count.
 */
excess?: string, outlook?: Winnability,
/**
 * Winnable: a next move.
 */
hint?: Move,
/**
 * Winnable: the length of the way that begins with the hint.
 */
remaining?: string,
/**
 * Sentences to show beside the summary, such as which lines were not read as moves.
 */
notes?: Array<string>, };

/**
 * Why a text was refused.
 */
export type InputError = {
/**
 * From 1; `None` where the fault lies in no single line.
 */
line: number | null, cause: string, };

/**
 * One student's row. It has a report or an error, unless it is a blank row of a table.
 */
export type PileRow = {
/**
 * Which of the pile's files it comes from, and which file of a zip, counted from 0.
 */
source: number, entry?: number, file?: string,
/**
 * What the row has besides its result.
 */
name?: string,
/**
 * The fragment that opens a result's work.
 */
link?: string, report?: Report, error?: InputError,
/**
 * How its list of moves was read.
 */
reading?: Reading,
/**
 * The Python program that it is. It has no report until that has been run.
 */
program?: string, };

/**
 * A move as a list shows it.
 */
export type Row = { name: string, way: string, colour: string, };

export type Salvaged = {
/**
 * Options that a player accepts.
 */
link: OptionPairs,
/**
 * A sentence for each thing that was left out.
 */
omissions: Array<string>, };

/**
 * What all the slides share. Colours are `#rrggbb`.
 */
export type SlideLayout = { width: number, height: number,
/**
 * The caption has the rest, if there is any.
 */
pictureHeight: number, margin: number, ground: string, ink: string, muted: string, };

/**
 * Lengths are in scene units, which on a slide are points.
 */
export type SlideText = { heading: string, sentence: string,
/**
 * The size at which the sentence fits under the picture.
 */
typeSize: number,
/**
 * The picture in words.
 */
alt: string, };

export type Spec = { name: string,
/**
 * What a form calls it.
 */
label: string, values: Values,
/**
 * Empty where the default depends on other options.
 */
default: string,
/**
 * What a menu calls each word of a choice.
 */
entries: Array<string>, };

/**
 * What changes from step to step.
 */
export type Status = { step: string, counter: string, caption: Caption, mood: Mood,
/**
 * Where the step lies on the scrubber, from 0 to 1.
 */
place: number, playing: boolean,
/**
 * Whether time changes anything.
 */
moving: boolean,
/**
 * Whether what the mode is for has been done, and the last disk has landed.
 */
finished: boolean, zoomed: boolean,
/**
 * Whether the view keeps to the move. It does until a zoomed board is panned.
 */
follows: boolean, showsRules: boolean, hint: Move | null, buttons: Array<Button>, result: Achievement | null, };

/**
 * The answer, with its arithmetic.
 */
export type Summary = {
/**
 * What the number is: "Minimum number of moves".
 */
label: string,
/**
 * The number as people read it, or "Impossible".
 */
headline: string, arithmetic: string, };

/**
 * What a program has to do in Code.
 */
export type Task = "moves" | "contest";

export type ThemeChoice = "auto" | "light" | "dark";

export type Values = { "number": { min: number, max: number, } } | { "choice": Array<string> } | "flag" | { "text": string };

export type Verdict = "optimal" | "solved" | "assisted" | "elsewhere" | "unfinished" | "illegal" | "quiz" | "challenge" | "crashed" | "endless" | "accepted" | "wrong" | "format" | "timeout";

/**
 * Whether an unfinished list can still be won.
 */
export type Winnability = "winnable" | "stuck" | "unknown";

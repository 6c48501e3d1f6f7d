// Every sentence that a user reads is made here, from an English template with named blanks.
// `cargo xtask generate` gathers the templates in the catalogue, with those of the engine.

type Blanks = Record<string, string | number | bigint>;

/** The translation of each template, or its plural forms. */
export type Sentences = Record<string, string | string[]>;

declare global {
  /** By language. hanoi-player.ko.js and its like each add one. */
  var hanoiSentences: Record<string, Sentences> | undefined;
  /** On our own pages: the language that was chosen, and each language's name for itself. */
  var hanoiSite: { language: string; names: Record<string, string> } | undefined;
}

const PLURAL_ORDER: Intl.LDMLPluralRule[] = ["zero", "one", "two", "few", "many"];
const pluralRules: Record<string, Intl.PluralRules> = {};

let spoken = loadedLanguage(globalThis.hanoiSite?.language ?? "");

/** `es` for `es-MX`. */
export function primaryLanguage(tag: string): string {
  return tag
    .trim()
    .toLowerCase()
    .replace(/[-_].*/, "");
}

/** The language that a tag stands for if it has been loaded, or else English. */
export function loadedLanguage(tag: string): string {
  const language = primaryLanguage(tag);
  return Object.hasOwn(globalThis.hanoiSentences ?? {}, language) ? language : "en";
}

/** Sets the language of the sentences that follow, the engine's too. It must have been loaded. */
export function speak(language: string): void {
  spoken = language;
}

export function spokenLanguage(): string {
  return spoken;
}

export function isTranslating(): boolean {
  return spoken !== "en";
}

/** `amount` chooses among plural forms, which stand in CLDR's order. The last takes what is left. */
export function translate(template: string, amount?: number): string | undefined {
  const forms = globalThis.hanoiSentences?.[spoken]?.[template];
  if (!Array.isArray(forms)) return forms;
  pluralRules[spoken] ??= new Intl.PluralRules(spoken);
  const rules = pluralRules[spoken] as Intl.PluralRules;
  const { pluralCategories } = rules.resolvedOptions();
  const ranks = PLURAL_ORDER.filter((category) => pluralCategories.includes(category));
  return forms[ranks.indexOf(rules.select(amount ?? Number.NaN))] ?? forms.at(-1);
}

/** `1234567` as `1,234,567`, or as the language would have it. */
export function grouped(number: number | bigint, minimumIntegerDigits: 1 | 6 = 1): string {
  const separator = say("1,000").slice(1, -3);
  return number.toLocaleString("en", { minimumIntegerDigits }).replaceAll(",", separator);
}

/** A whole sentence. Numbers in its blanks get their digits grouped. */
export function say(template: string, blanks: Blanks = {}): string {
  return (translate(template) ?? template).replace(/\{(\w+)\}/g, (braces, name: string) => {
    const value = blanks[name] ?? braces;
    return typeof value === "string" ? value : grouped(value);
  });
}

/** One sentence after another. Not every language puts a space between them. */
export function inTurn([opening = "", ...others]: string[]): string {
  return others.reduce((first, second) => say("{first} {second}", { first, second }), opening);
}

/** `a, b, c`. */
export function listed([opening = "", ...others]: string[]): string {
  return others.reduce((first, second) => say("{first}, {second}", { first, second }), opening);
}

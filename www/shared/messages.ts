// Every sentence that a user reads is made here, from an English template with named blanks.
// `cargo xtask generate` gathers the templates in the catalogue, with those of the engine.

type Blanks = Record<string, string | number | bigint>;

/** A whole sentence. Numbers in its blanks get their digits grouped. */
export function say(template: string, blanks: Blanks = {}): string {
  return template.replace(/\{(\w+)\}/g, (braces, name: string) => {
    const value = blanks[name] ?? braces;
    return typeof value === "string" ? value : value.toLocaleString("en");
  });
}

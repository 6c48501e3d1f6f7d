// Who may use whom. docs/architecture.md says the same in words.

/** A top-level module may use only those in the rows above its own. */
export const RUST_ORDER = [
  ["messages"],
  ["model"],
  ["input", "options"],
  ["scene"],
  ["puzzles"],
  ["player", "text"],
  ["render"],
  ["wasm", "cli"],
];

/** Crates that one module alone may use. */
export const RUST_CRATES = { wasm: ["wasm_bindgen", "serde_wasm_bindgen", "web_sys", "js_sys"] };

const ENGINE_AND_SHARED = { only: ["www/engine/", "www/shared/"] };
const THROUGH_THE_ELEMENT = {
  typesOnly: ["www/player/"],
  never: ["www/engine/player.ts", "#bindings/player."],
};

/** What a folder may import from outside itself, by how the imported path begins. */
export const WWW_IMPORTS = {
  "www/player/": ENGINE_AND_SHARED,
  "www/api/": ENGINE_AND_SHARED,
  "www/page/": THROUGH_THE_ELEMENT,
  "www/embed/": THROUGH_THE_ELEMENT,
};

/** Links have one reader and one writer, both in the engine. */
export const WWW_BANNED = /\b(URLSearchParams|searchParams)\b/;

// Reads the engine's descriptions of options.

import type { Choice, Kind, Spec, Values } from "../engine/generated";

type Variant<Name extends string> = Partial<Extract<Values, Record<Name, unknown>>>;

/** What an option takes. A flag has none of the fields. */
export function valuesOf({
  values,
}: Spec): Variant<"number"> & Variant<"choice"> & Variant<"text"> {
  return values === "flag" ? {} : values;
}

/** The entries of an option's menu. */
export function choicesOf(spec: Spec): Choice[] {
  const words = valuesOf(spec).choice ?? [];
  return words.map((value, index) => ({ value, label: spec.entries[index] ?? value }));
}

/** The options that take a number. */
export function sizeOptionNames(kind: Kind): string[] {
  return kind.options.filter((spec) => valuesOf(spec).number).map(({ name }) => name);
}

// Every option is a property too, since React and Vue set a property wherever there is one.

import { OPTION_NAMES } from "../engine/generated";

/** `null`, `undefined` and `false` remove an option. */
export type OptionValue = string | number | bigint | boolean | null | undefined;

/** HTML's own properties stay as they are, and the element defines those that read its state. */
type PlainOption = Exclude<
  (typeof OPTION_NAMES)[number],
  keyof HTMLElement | "disks" | "step" | "autoplay" | "loop" | "result"
>;

/** `HTMLElement` with the options. A server has none, and may import the element all the same. */
export const ElementWithOptions = (globalThis.HTMLElement ?? Object) as new () => HTMLElement &
  Record<PlainOption, OptionValue>;

/** Gives each option that has no property yet one that reads its attribute. */
export function defineOptions<Host extends HTMLElement>(
  prototype: Host,
  assign: (host: Host, name: string, value: OptionValue) => void,
): void {
  for (const name of OPTION_NAMES.filter((name) => !(name in prototype))) {
    Object.defineProperty(prototype, name, {
      configurable: true,
      get(this: Host) {
        return this.getAttribute(name);
      },
      set(this: Host, value: OptionValue) {
        assign(this, name, value);
      },
    });
  }
}

/** What a script set before the element was defined hides the setters. */
export function adoptEarlyOptions(host: HTMLElement): void {
  for (const name of [...OPTION_NAMES, "program"].filter((name) => Object.hasOwn(host, name))) {
    const value = Reflect.get(host, name);
    Reflect.deleteProperty(host, name);
    Reflect.set(host, name, value);
  }
}

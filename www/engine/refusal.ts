/** What the engine throws when it refuses options. */
export interface Refusal extends Error {
  /** The option to change, where one is at fault. */
  option?: string;
}

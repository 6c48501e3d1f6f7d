// The browser's copy of one student's record, in case the course system did not get it.

import { alias } from "../shared/engine";

const MOST_REMEMBERED = 2000;

interface Stored {
  record: string;
  /** An alias of each record that has led to it. */
  earlier: string[];
}

export class SpareCopy {
  readonly #key: string;
  #stored: Stored;

  /**
   * `owner` names the student and the assignment. The course system's record outranks the copy,
   * unless the copy was made from that very record.
   */
  constructor(owner: string, fromCourse: string) {
    this.#key = `hanoi-record ${alias(owner)}`;
    this.#stored = { record: fromCourse, earlier: [] };
    try {
      const stored: Stored | null = JSON.parse(localStorage.getItem(this.#key) ?? "null");
      if (stored?.earlier.includes(alias(fromCourse))) this.#stored = stored;
    } catch {
      // A sandboxed frame has no storage.
    }
  }

  get record(): string {
    return this.#stored.record;
  }

  keep(record: string): void {
    const earlier = [...this.#stored.earlier, alias(this.#stored.record)];
    this.#write({ record, earlier: earlier.slice(-MOST_REMEMBERED) });
  }

  /** Once the course system has had a record, an empty one means a new attempt. */
  noteArrival(): void {
    const { record, earlier } = this.#stored;
    const empty = alias("");
    this.#write({ record, earlier: earlier.filter((each) => each !== empty) });
  }

  #write(stored: Stored): void {
    this.#stored = stored;
    try {
      localStorage.setItem(this.#key, JSON.stringify(stored));
    } catch {
      // The warning about a failed save still shows.
    }
  }
}

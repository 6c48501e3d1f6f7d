/** Short enough to copy from paper. */
export function randomSeed(): string {
  return String(Math.floor(Math.random() * 1e6));
}

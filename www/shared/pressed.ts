// A control that a pointer has used has the focus by accident, so its keys go to the board.

const CONTROLS = "a, button, select, summary, [type=checkbox], [tabindex], hanoi-player";

/** Returns a test of whether a control was last reached by pointer. */
export function watchPresses(root: HTMLElement): (control: Element) => boolean {
  let pressed: Element | null = null;
  const onPress = ({ target }: Event): void => {
    pressed = (target as Element).closest(CONTROLS);
  };
  const onKey = ({ key }: KeyboardEvent): void => {
    if (key === "Tab") pressed = null;
  };
  root.addEventListener("pointerdown", onPress, true);
  root.addEventListener("keydown", onKey, true);
  return (control) => control === pressed;
}

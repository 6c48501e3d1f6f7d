/** The second half of a double click does not press a button that the first half put there. */
export function guardDoubleClicks(frame: HTMLElement): void {
  let pressed: string | null | undefined;
  const onClick = (event: MouseEvent): void => {
    const button = (event.target as Element).closest("button");
    const name = button?.getAttribute("aria-label") ?? button?.textContent;
    if (event.detail < 2) pressed = name;
    else if (name !== pressed) event.stopPropagation();
  };
  frame.addEventListener("click", onClick, { capture: true });
}

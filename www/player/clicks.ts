/** The two halves of a double click are no further apart than this, in milliseconds and pixels. */
const DOUBLE_CLICK_TIME = 500;
const DOUBLE_CLICK_SLACK = 12;

const buttonOf = (event: Event) => (event.target as Element).closest("button");

/** The second half of a double click does not work a control that the first half put there. */
export function guardDoubleClicks(frame: HTMLElement): void {
  let pressed: string | null | undefined;
  let lastOnButton: MouseEvent | undefined;
  const onClick = (event: MouseEvent): void => {
    const button = buttonOf(event);
    const name = button?.getAttribute("aria-label") ?? button?.textContent;
    if (event.detail < 2) pressed = name;
    else if (name !== pressed) event.stopPropagation();
    lastOnButton = button ? event : undefined;
  };
  // The scrubber and the board act as the pointer goes down, when clicks are not yet counted.
  const onPress = (event: PointerEvent): void => {
    if (!lastOnButton || buttonOf(event)) return;
    const { timeStamp, x, y } = lastOnButton;
    const isNear = Math.hypot(event.x - x, event.y - y) < DOUBLE_CLICK_SLACK;
    if (isNear && event.timeStamp - timeStamp < DOUBLE_CLICK_TIME) event.stopPropagation();
  };
  frame.addEventListener("click", onClick, { capture: true });
  frame.addEventListener("pointerdown", onPress, { capture: true });
}

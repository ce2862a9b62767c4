/** Pressing one of these twice is never meant. */
const ONCE = '.primary, [data-once]';

function controlOf({ target }: Event): Element | null {
  return target instanceof Element ? target.closest('button, a, [role="menuitem"]') : null;
}

/**
 * The first click of a double click may change the screen. The second was not meant for whichever
 * control has then come under the pointer, such as Cancel in the place of Run.
 */
export function ignoreStrayClicks(): void {
  let aimedAt: Element | null = null;
  const onClick = (event: MouseEvent): void => {
    const control = controlOf(event);
    if (event.detail <= 1) aimedAt = control;
    if (control === null || event.detail <= 1) return;
    if (control === aimedAt && !control.matches(ONCE)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  window.addEventListener('click', onClick, { capture: true });
}

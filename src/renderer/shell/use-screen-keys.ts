import { onActivated, onDeactivated, onMounted, onUnmounted } from 'vue';

const TAKES_ITS_OWN_KEYS = 'input:not([type=range]), select, textarea, [data-modal], [role=menu]';

/** While the calling component is shown, hands it each plain key that no field or dialog takes. */
export function useScreenKeys(onKey: (event: KeyboardEvent) => void): void {
  function onKeyDown(event: KeyboardEvent): void {
    const { target, ctrlKey, metaKey, altKey } = event;
    const isTaken = target instanceof Element && target.closest(TAKES_ITS_OWN_KEYS);
    if (!isTaken && !ctrlKey && !metaKey && !altKey) onKey(event);
  }

  for (const onShown of [onMounted, onActivated]) {
    onShown(() => window.addEventListener('keydown', onKeyDown));
  }
  for (const onHidden of [onUnmounted, onDeactivated]) {
    onHidden(() => window.removeEventListener('keydown', onKeyDown));
  }
}

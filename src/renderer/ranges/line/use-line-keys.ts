import { onActivated, onDeactivated, onMounted, onUnmounted } from 'vue';
import { useViewer } from '../viewer-store.ts';

const TAKES_ITS_OWN_KEYS = 'input, select, textarea, [data-modal], [role=menu]';

/** While the calling screen is shown, a digit takes that action and Backspace steps back. */
export function useLineKeys(): void {
  const viewer = useViewer();

  function onKeyDown({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
    const isTaken = target instanceof Element && target.closest(TAKES_ITS_OWN_KEYS);
    if (isTaken || ctrlKey || metaKey || altKey || viewer.file) return;
    if (key === 'Backspace') viewer.goTo(Math.max(0, viewer.walk.cursor - 1));
    const action = /^[1-9]$/.test(key) && viewer.sheet?.actions.at(Number(key) - 1)?.action;
    if (action) viewer.play(action);
  }

  for (const onShown of [onMounted, onActivated]) {
    onShown(() => window.addEventListener('keydown', onKeyDown));
  }
  for (const onHidden of [onUnmounted, onDeactivated]) {
    onHidden(() => window.removeEventListener('keydown', onKeyDown));
  }
}

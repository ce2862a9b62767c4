import { useScreenKeys } from '../../shell/use-screen-keys.ts';
import { useViewer } from '../viewer-store.ts';

/** While the calling screen is shown, a digit takes that action and Backspace steps back. */
export function useLineKeys(): void {
  const viewer = useViewer();
  useScreenKeys(({ key }) => {
    if (viewer.file) return;
    if (key === 'Backspace') viewer.goTo(Math.max(0, viewer.walk.cursor - 1));
    const action = /^[1-9]$/.test(key) && viewer.sheet?.actions.at(Number(key) - 1)?.action;
    if (action) viewer.play(action);
  });
}

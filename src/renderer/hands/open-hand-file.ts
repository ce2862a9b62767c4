import { call } from '../ipc.ts';
import { useNavigation } from '../shell/navigation.ts';

async function open(what: 'file' | 'folder'): Promise<void> {
  const file = await call('hands.pick', { what });
  if (file !== null) useNavigation().go('hands', { file });
}

export const openHandFile = (): Promise<void> => open('file');
export const openHandFolder = (): Promise<void> => open('folder');

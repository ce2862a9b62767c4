import { call } from '../ipc.ts';
import { useNavigation } from '../shell/navigation.ts';

function show(file: string | null): void {
  if (file !== null) useNavigation().go('hands', { file });
}

export async function openHandFile(): Promise<void> {
  const type = { name: 'Poker hand histories', extensions: ['phh', 'phhs'] };
  show(await call('files.pick', { title: 'Open a hand history', type }));
}

export async function openHandFolder(): Promise<void> {
  show(await call('files.pickFolder', { title: 'Open a folder of hand histories' }));
}

import { call } from '../ipc.ts';
import { useNavigation } from '../shell/navigation.ts';

export async function openHandFile(): Promise<void> {
  const type = { name: 'Poker hand histories', extensions: ['phh', 'phhs'] };
  const file = await call('files.pick', { title: 'Open a hand history', type });
  if (file !== null) useNavigation().go('hands', { file });
}

import { execSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { shellCommand } from './shell-command.ts';

it('quotes only the words that need it', () => {
  expect(shellCommand(['hand', 'runs/a-1', 7, 'my bot'])).toBe("hand runs/a-1 7 'my bot'");
});

it.skipIf(process.platform === 'win32')('reaches the program word for word', () => {
  const words = ['$HOME', '`echo a`', '$(echo a)', `it's "so"`, 'a\\b', '*', '~', '', '{a,b}', 'é'];
  const printed = execSync(shellCommand(['printf', '%s\\n', ...words]), { encoding: 'utf8' });
  expect(printed).toBe(`${words.join('\n')}\n`);
});

import { join } from 'node:path';
import { heardIn } from '../test-support/external-bots.ts';
import { requestFor } from '../test-support/grids.ts';
import { servedBot } from '../test-support/served-bots.ts';
import { expect, test } from './support/fixture.ts';
import { button, cell } from './support/ranges.ts';

test('a served bot starts only when allowed, and then shows its ranges', async ({ app, page }) => {
  const started = () => heardIn(join(app.workspace, 'bots')).size - 1;
  app.write('bots/heard/0', '');
  app.write('bots/guest.toml', servedBot('good', 'params.call = 0.5'));
  await app.menu('screen.ranges');
  await app.entry('bots/guest.toml').click();
  const consent = page.getByRole('region', { name: 'Consent' });
  await expect(consent).toContainText('served-program.js good');
  await app.inspect('served-consent');

  await app.answerDialog(null);
  await button(page, 'Allow…').click();
  // Nor can the page have it asked by going round the notice.
  const { value: bot } = await app.call('ranges.resolveBot', {
    source: { path: 'bots/guest.toml' },
  });
  expect(
    await app.call('ranges.strategy', { bot: bot.id, request: requestFor('') }),
  ).not.toHaveProperty('value');
  expect(started()).toBe(0);

  await app.answerDialog('Run Commands');
  await button(page, 'Allow…').click();
  await expect(cell(page, 'AA')).toHaveAccessibleName(/75% Raise/);
  await expect(cell(page, '72o')).toHaveAccessibleName(/50% Fold/);
  await expect(consent).toBeHidden();

  // A number that is only sent to it needs no new consent.
  app.write('bots/guest.toml', servedBot('good', 'params.call = 0.2'));
  await expect(cell(page, '72o')).toHaveAccessibleName(/80% Fold/);
});

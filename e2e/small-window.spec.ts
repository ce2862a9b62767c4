import { expect, test } from './support/fixture.ts';

test('in the smallest window the sidebar gives way, so that no label of a grid is cut', async ({
  app,
  page,
}) => {
  const sidebar = page.getByRole('complementary', { name: 'Workspace' });
  const cutLabels = (cells) =>
    cells.filter((cell) => cell.scrollWidth > cell.clientWidth).map((cell) => cell.textContent);
  await app.resize(900, 560);
  for (const screen of ['ranges', 'equity']) {
    await app.menu(`screen.${screen}`);
    await expect(sidebar).toBeHidden();
    await expect(page.getByRole('gridcell')).toHaveCount(169);
    await app.screenshot(`small-${screen}`);
    expect(await page.getByRole('gridcell').evaluateAll(cutLabels)).toEqual([]);
  }
  await app.menu('view.sidebar');
  await expect(sidebar).toBeVisible();
  await app.menu('view.sidebar');
  await app.menu('screen.editor');
  await expect(sidebar).toBeVisible();
});

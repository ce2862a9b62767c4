import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import type { LabApp } from './lab-app.ts';

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });
export const choose = (page: Page, name: string) => page.getByRole('radio', { name }).click();
export const cell = (page: Page, name: string) =>
  page.getByRole('gridcell', { name: new RegExp(`^${name}:`) });
export const actions = (page: Page) => page.getByRole('group', { name: 'Actions' });
export const progress = (page: Page) => page.getByRole('group', { name: 'Progress' });
export const line = (page: Page) => page.getByRole('list', { name: 'Line' }).getByRole('button');
export const descriptions = (page: Page) =>
  page.getByRole('gridcell').evaluateAll((cells) => cells.map((one) => one.title));

/** Each step is the start of an action's label, or cards to deal. */
export async function walk(page: Page, ...steps: string[]) {
  for (const step of steps) {
    const cards = step.match(/^([2-9TJQKA][cdhs])+$/) ? step.match(/../g) : [];
    for (const card of cards) await button(page, card).and(page.locator('[aria-pressed]')).click();
    if (cards.length === 0) await actions(page).getByRole('button', { name: step }).first().click();
  }
}

export async function exportAs(app: LabApp, item: string, name: string) {
  const path = join(app.home, name);
  await app.answerDialog(path);
  await button(app.page, 'Export').click();
  await app.page.getByRole('menuitem', { name: item }).click();
  await expect(app.page.getByText(`Saved ${path}`, { exact: true })).toBeVisible();
  return readFileSync(path);
}

export async function openFile(app: LabApp, name: string) {
  await app.answerDialog(join(app.home, name));
  await app.menu('grid.open');
}

import { nextTick } from 'vue';

const entries = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>('[data-entry]')];

/** The entry that takes the place of this one when it goes. */
export function neighbourOf(path: string): string | undefined {
  const paths = entries().map(({ dataset }) => dataset.entry);
  const index = paths.indexOf(path);
  return paths[index + 1] ?? paths[index - 1];
}

/** A dialog hands the focus back to the entry that opened it, which a rename or removal has taken away. */
export async function focusEntry(path: string | undefined): Promise<void> {
  await nextTick();
  // After the dialog's own attempt, which waits for a timer too.
  await new Promise((resolve) => setTimeout(resolve));
  if (document.activeElement?.closest('main, [data-modal]')) return;
  entries()
    .find(({ dataset }) => dataset.entry === path)
    ?.focus();
}

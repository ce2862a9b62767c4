import type { OpenWorkspace } from './open-workspace.ts';

/** Lets the window name what the user picked in a dialog, and gives that name. Null if they declined. */
export function grantPicked({ current }: OpenWorkspace, picked: string | undefined): string | null {
  if (picked === undefined) return null;
  current.access.grant(picked);
  return current.shortPathOf(picked);
}

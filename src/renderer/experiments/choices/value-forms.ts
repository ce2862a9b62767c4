import type { KeyPath } from '../../../../engine/config/edit/key-path.ts';
import type { Setting } from '../../../../engine/config/settings.ts';
import { type Form, formOf, RECIPE_KEYS, recipeAs, recipeEdits } from '../parameters/recipes.ts';
import type { Changeover } from './changeover.ts';

/** A form that was used before has what it had then. Any other starts from the present values. */
export function changeForm(file: Changeover, at: KeyPath, setting: Setting, form: Form): void {
  const earlier = formOf(file.written, at);
  if (form === earlier) return;
  const converted = recipeAs(form, file.written, at, setting);
  for (const key of RECIPE_KEYS) file.setAside([...at, key], `${setting.path} ${earlier} ${key}`);
  const back = RECIPE_KEYS.map((key) =>
    file.bringBack([...at, key], `${setting.path} ${form} ${key}`),
  );
  if (!back.includes(true)) file.edit(recipeEdits(at, converted));
}

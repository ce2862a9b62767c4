import type { Edit } from '../../../../engine/config/edit/edit-toml.ts';
import type { KeyPath } from '../../../../engine/config/edit/key-path.ts';
import type { TomlValue } from '../../../../engine/config/edit/toml-text.ts';
import type { Written } from '../../../../engine/config/edit/written.ts';
import { SWEPT_PARAMETER_KEYS } from '../../../../engine/config/experiment-keys.ts';
import { accepts } from '../../../../engine/config/toml/scalars.ts';
import type { Setting } from '../../../../engine/config/settings.ts';
import { expandValues, type ValueRecipe } from '../../../../engine/config/sweep-values.ts';
import type { ParameterValue } from '../../../../engine/strategy/parameters.ts';

export const PARAMETERS: KeyPath = ['sweep', 'parameters'];

export const FORMS = { list: 'List', steps: 'Steps', percent: '±%' };

export type Form = keyof typeof FORMS;

export const RECIPE_KEYS = ['values', 'from', 'to', 'percent', 'steps'] as const;
const USUAL = { percent: 20, steps: 5 };

export function formOf(written: Written, at: KeyPath): Form {
  if (written.has([...at, 'values'])) return 'list';
  return written.has([...at, 'percent']) ? 'percent' : 'steps';
}

/** The values of the swept parameter at the path; none while its recipe is incomplete. */
export function previewOf(written: Written, at: KeyPath, setting: Setting): ParameterValue[] {
  const form = formOf(written, at);
  if (form === 'list') {
    const values = written.list([...at, 'values']).filter((value) => typeof value !== 'object');
    return expandValues({ values }, setting);
  }
  const [from, to, percent, steps] = ['from', 'to', 'percent', 'steps'].map((key) =>
    written.number([...at, key]),
  );
  if (steps === undefined || !accepts(SWEPT_PARAMETER_KEYS.steps, steps)) return [];
  if (typeof setting.value !== 'number') return [];
  if (isFiniteNumber(percent)) return expandValues({ percent, steps }, setting);
  const hasEnds = form === 'steps' && isFiniteNumber(from) && isFiniteNumber(to);
  return hasEnds ? expandValues({ from, to, steps }, setting) : [];
}

function isFiniteNumber(value: unknown): value is number {
  return Number.isFinite(value);
}

/** A valid start: ±20% where that fits, or else all that is worth trying. */
export function firstRecipe(setting: Setting): ValueRecipe {
  const { declaration, value } = setting;
  if (declaration.kind === 'boolean') return { values: [false, true] };
  if (declaration.kind === 'choice') return { values: declaration.options };
  if (!('sweep' in declaration)) return { values: [value] };
  const around = expandValues(USUAL, setting);
  if (around.length === USUAL.steps && around.every((one) => accepts(declaration, one))) {
    return USUAL;
  }
  const [from, to] = declaration.sweep;
  return { from, to, steps: expandValues({ from, to, steps: USUAL.steps }, setting).length };
}

/** Steps between the bounds of a search, which default to the stretch worth sweeping. */
export function stepsWithin(written: Written, at: KeyPath, setting: Setting): ValueRecipe {
  if (!('sweep' in setting.declaration)) return firstRecipe(setting);
  const [from, to] = setting.declaration.sweep;
  return {
    from: written.number([...at, 'from']) ?? from,
    to: written.number([...at, 'to']) ?? to,
    steps: written.number([...at, 'steps']) ?? USUAL.steps,
  };
}

/** The present values in another form, as nearly as that can state them. */
export function recipeAs(form: Form, written: Written, at: KeyPath, setting: Setting): ValueRecipe {
  const values = previewOf(written, at, setting);
  if (form === 'list') return { values: values.length > 0 ? values : [setting.value] };
  const numbers = values.filter(isFiniteNumber);
  if (form === 'percent') return { ...USUAL, ...(numbers.length > 1 && { steps: numbers.length }) };
  if (numbers.length < 2) return stepsWithin(written, at, setting);
  return { from: Math.min(...numbers), to: Math.max(...numbers), steps: numbers.length };
}

/** Sets the recipe's keys, and removes those of the other forms. */
export function recipeEdits(at: KeyPath, recipe: Partial<Record<string, TomlValue>>): Edit[] {
  return RECIPE_KEYS.map((key) => [[...at, key], recipe[key]]);
}

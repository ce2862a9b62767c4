/** What a seat may do. A call of nothing is a check, and a raise over nothing is a bet. */
export type Action =
  | { readonly kind: 'fold' }
  | { readonly kind: 'call' }
  | { readonly kind: 'raise'; /** The seat's total for the street. */ readonly to: number };

export const FOLD: Action = { kind: 'fold' };
export const CALL: Action = { kind: 'call' };
export const raiseTo = (to: number): Action => ({ kind: 'raise', to });

export const STREETS = ['preflop', 'flop', 'turn', 'river'] as const;
export type Street = (typeof STREETS)[number];

/** An action as the table saw it. */
export interface PlayedAction {
  readonly position: number;
  readonly street: Street;
  readonly kind: 'fold' | 'check' | 'call' | 'bet' | 'raise';
  /** The chips that this action added to the pot. */
  readonly paid: number;
  /** The seat's total for the street, afterwards. */
  readonly streetTotal: number;
  readonly potBefore: number;
  readonly allIn: boolean;
}

export function isAggressive({ kind }: Pick<PlayedAction, 'kind'>): boolean {
  return kind === 'bet' || kind === 'raise';
}

/** Orders actions from the most passive to the most aggressive; equal only for equal actions. */
export function aggressionOf(action: Action): number {
  if (action.kind === 'raise') return action.to;
  return action.kind === 'fold' ? -1 : 0;
}

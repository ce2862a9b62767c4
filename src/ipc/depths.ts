/** Of a stack that the user chooses, in big blinds. */
export const DEPTHS = { min: 2, max: 10_000 } as const;

/** A training that takes a moment: short stacks, few sizes and few buckets. */
export const TINY_TRAINING = `name = "Tiny"
[train]
stack_bb = [10, 6]
bets = ["allin"]
raises = []
buckets = 2
iterations = 6000
lanes = 2
opponent = "always_call"
hands = 16
[train.preflop]
bets = ["allin"]
raises = []
`;

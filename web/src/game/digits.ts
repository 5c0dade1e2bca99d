/** Bit `d - 1` is set if digit `d` is in the set. Stored games hold these. */
export type DigitSet = number;

export const only = (digit: number): DigitSet => 1 << (digit - 1);

export const has = (set: DigitSet | undefined, digit: number): boolean =>
  ((set ?? 0) & only(digit)) !== 0;

export const setOf = (digits: readonly number[]): DigitSet =>
  digits.reduce((set, digit) => set | only(digit), 0);

export const upTo = (size: number): number[] => Array.from({ length: size }, (_, at) => at + 1);

export const digitsOf = (set: DigitSet | undefined): number[] =>
  upTo(32 - Math.clz32(set ?? 0)).filter((digit) => has(set, digit));

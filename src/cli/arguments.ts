import { InvalidArgumentError } from 'commander';

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const digits = text.normalize('NFKC').trim();
    if (/^-?\d+$/.test(digits) && Number(digits) >= least && Number(digits) <= most) return Number(digits);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most.toLocaleString('en')}.`);
  };
}

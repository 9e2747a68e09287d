import { decimalsOf, formatNumber } from '../figure/format.ts';

/** "$1,200". With `cents`, for where a mark may turn on them, "$1,199.50", but never ".00". */
export function dollars(amount: number, { cents = false } = {}): string {
  return `$${formatNumber(amount, cents ? 2 : 0).replace(/\.00$/, '')}`;
}

/** "1 member", or "1,200 members". */
export function counted(count: number, noun: string): string {
  return `${formatNumber(count, decimalsOf(count))} ${noun}${count === 1 ? '' : 's'}`;
}

/** "A", "A and B", or "A, B and C". */
export function listed(items: readonly (string | number)[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join('');
}

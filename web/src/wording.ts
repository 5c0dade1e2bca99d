import type { Cell } from "ninefold";

export function capitalised(text: string): string {
  // A cell's name, such as r1c1, is always in lower case.
  return /^r\d/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);
}

export function sentence(phrase: string): string {
  return capitalised(phrase) + (/[.!?]$/.test(phrase) ? "" : ".");
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

/** "a, b and c". */
export function listed(items: readonly string[], joint: "and" | "or" = "and"): string {
  const type = joint === "and" ? "conjunction" : "disjunction";
  return new Intl.ListFormat("en-GB", { type }).format(items);
}

export function cellName({ row, column }: Cell): string {
  return `r${row}c${column}`;
}

export function duration(seconds: number): string {
  const two = (part: number) => String(Math.floor(part) % 60).padStart(2, "0");
  const hours = seconds >= 3600 ? `${Math.floor(seconds / 3600)}:` : "";
  return `${hours}${two(seconds / 60)}:${two(seconds)}`;
}

declare module "virtual:dailies" {
  type Year = Record<number, import("./make-daily").Daily>;
  /** For each year, a loader of its puzzles by their day numbers. */
  const years: Record<number, () => Promise<{ default: Year }>>;
  export default years;
}

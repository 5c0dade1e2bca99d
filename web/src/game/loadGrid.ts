import { quickCall } from "../engine/client";
import { Grid } from "./grid";

export async function loadGrid(puzzle: string): Promise<Grid> {
  return new Grid(await quickCall((engine) => engine.layout(puzzle)));
}

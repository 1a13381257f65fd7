import type { Lever, Weight } from "featureboost";

export function leverName({ feature, level, missing }: Lever & Pick<Weight, "missing">): string {
  if (missing) return `${feature} is missing`;
  return level === undefined ? feature : `${feature} = ${level}`;
}

/** Whether a name holds what was typed in a search box. */
export function matches(name: string, query: string): boolean {
  return name.toLowerCase().includes(query.trim().toLowerCase());
}

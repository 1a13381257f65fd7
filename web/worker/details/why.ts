import type { Subject } from "./subject.js";

export async function whyDetail(_subject: Subject): Promise<undefined> {
  return undefined;
}

import { TaskError } from "../session/engine.js";

/** Fetches the `src` attribute's file. Rejects with a TaskError that says what to check. */
export async function fetchCsv(src: string, name?: string, signal?: AbortSignal): Promise<File> {
  const isData = src.startsWith("data:");
  const shown = isData ? "the data" : src;
  let problem = isData
    ? "Add data: to connect-src in this page’s Content Security Policy."
    : "Check that this page is not opened from disk, that connect-src in its Content Security " +
      "Policy allows the address, and that another site’s server allows it by CORS.";
  try {
    const response = await fetch(src, { signal });
    if (response.ok) {
      const last = isData ? undefined : new URL(response.url).pathname.split("/").at(-1);
      return new File([await response.blob()], name ?? (last || "data.csv"));
    }
    problem = `The server answered ${response.status}. Check the address.`;
  } catch {
    // A browser does not tell a script why a request failed.
  }
  throw new TaskError({ code: "unreadable", message: `Could not fetch ${shown}. ${problem}` });
}

// HTML to paste into another page.

import { linkTo } from "./link.js";
import { base64, type Work } from "./pack.js";

const mostFileBytes = 1e6;

/**
 * In ASCII, so that the host's encoding does not matter. HTML's own escapes would not do: it reads
 * those from 128 to 159 as other characters.
 */
function asciiJson(value: unknown): string {
  const code = (mark: string): string => mark.charCodeAt(0).toString(16).padStart(4, "0");
  return JSON.stringify(value).replace(/[^ -~]/g, (mark) => `\\u${code(mark)}`);
}

/** Single quotes spare JSON's own. */
function attribute(name: string, value: string | undefined): string {
  const escaped = value?.replace(/[&'<>]/g, (mark) => `&#${mark.codePointAt(0)};`);
  return escaped ? ` ${name}='${escaped}'` : "";
}

async function dataAddress(file: File): Promise<string> {
  if (file.size > mostFileBytes) {
    throw new Error(
      "A snippet holds up to 1 MB of data. Leave it out, and publish the file beside your page.",
    );
  }
  return `data:text/csv;base64,${await base64(file)}`;
}

export async function elementSnippet(
  page: URL,
  { state, file }: Work,
  show?: string,
): Promise<string> {
  const { source } = state.data;
  const beside = source.kind === "file" ? encodeURIComponent(source.name) : undefined;
  const attributes = [
    attribute("show", show),
    attribute("state", asciiJson(state)),
    attribute("src", file ? await dataAddress(file) : beside),
  ];
  const script = attribute("src", new URL("featureboost.js", page).href);
  return `<script defer${script}></script>\n<feature-boost${attributes.join("")}></feature-boost>`;
}

export async function iframeSnippet(page: URL, work: Work, show?: string): Promise<string> {
  const src = attribute("src", await linkTo(page, work, show));
  return `<iframe title='FeatureBoost' width='100%' height='760' frameborder='0' loading='lazy'${src}></iframe>`;
}

// The Share dialog, whose markup is in index.html.

import { download } from "../controls/download.js";
import type { FeatureBoostElement } from "../element/public.js";
import { tabs } from "../state/show.js";
import { linkTo } from "./link.js";
import { offlineFile } from "./offline.js";
import type { Work } from "./pack.js";
import { elementSnippet, iframeSnippet } from "./snippets.js";

const writers = { link: linkTo, element: elementSnippet, iframe: iframeSnippet };

type Kind = keyof typeof writers | "offline";

function part<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

const dialog = part<HTMLDialogElement>("sharing");
const address = part<HTMLInputElement>("address");
const include = part<HTMLInputElement>("include");
const parts = part<HTMLSelectElement>("parts");
const output = part<HTMLTextAreaElement>("output");
const take = part<HTMLButtonElement>("take");

function chosenKind(): Kind {
  return dialog.querySelector<HTMLInputElement>("[name=kind]:checked")?.value as Kind;
}

function say(id: "refusal" | "taken", message: string): void {
  part(id).textContent = message;
}

function workOf({ resolvedState: state, file }: FeatureBoostElement, withData: boolean): Work {
  if (!state) throw new Error("There is nothing to share until the settings can be trained.");
  return { state, file: withData ? file : undefined };
}

function pageAddress(): URL {
  if (!/^(https?|file):\/\//.test(address.value) || !URL.canParse(address.value)) {
    throw new Error("Give FeatureBoost’s whole address, starting with https://.");
  }
  return new URL(address.value);
}

/** Sets the dialog's classes, by which its style sheet shows what applies. */
function arrange({ file }: FeatureBoostElement, kind: Kind): void {
  dialog.className = kind;
  dialog.classList.toggle("has-file", file !== undefined);
  dialog.classList.toggle("with-data", include.checked);
  dialog.classList.toggle("local", /^file:|\/\/(localhost|127\.|\[::1\])/.test(address.value));
  for (const name of dialog.querySelectorAll(".file-name")) name.textContent = file?.name ?? "";
  take.textContent = kind === "offline" ? "Download" : "Copy";
}

let latest = 0;

async function refresh(element: FeatureBoostElement): Promise<void> {
  const turn = ++latest;
  const kind = chosenKind();
  arrange(element, kind);
  output.value = "";
  take.disabled = true;
  say("refusal", "");
  say("taken", "");
  try {
    const work = workOf(element, include.checked);
    const view = Object.entries(tabs).find(([, name]) => name === work.state.view.name)?.[0];
    const show = kind === "link" ? undefined : parts.value.replace("view", view ?? "weights");
    const text = kind === "offline" ? "" : await writers[kind](pageAddress(), work, show);
    if (turn !== latest) return;
    output.value = text;
    take.disabled = false;
  } catch (error) {
    if (turn === latest) say("refusal", (error as Error).message);
  }
}

async function copy(): Promise<void> {
  output.select();
  try {
    await navigator.clipboard.writeText(output.value);
    say("taken", "Copied.");
  } catch {
    say("taken", "Press Ctrl+C or ⌘C to copy it.");
  }
}

async function save(element: FeatureBoostElement): Promise<void> {
  say("taken", "Packing…");
  try {
    const work = workOf(element, true);
    const name = `${work.state.data.source.name.replace(/\.\w+$/, "")}-featureboost.html`;
    download(await offlineFile(work), name);
    say("taken", `Saved as ${name}.`);
  } catch (error) {
    say("taken", "");
    say("refusal", (error as Error).message);
  }
}

export function offerSharing(element: FeatureBoostElement): void {
  address.value = location.href.replace(/[?#].*/, "");
  part("share").addEventListener("click", () => {
    // Consent to send one file's data is not consent for the next.
    include.checked = false;
    dialog.showModal();
    refresh(element);
  });
  part("close").addEventListener("click", () => dialog.close());
  dialog.addEventListener("input", () => refresh(element));
  element.addEventListener("result", () => dialog.open && take.disabled && refresh(element));
  take.addEventListener("click", () => (chosenKind() === "offline" ? save(element) : copy()));
}

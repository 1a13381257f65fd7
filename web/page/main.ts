// The page around the element: what it opens with, what a reload keeps, and sharing.

import { linkedWork, linkParameter } from "./link.js";
import { packagedWork, packedWork } from "./offline.js";
import type { Work } from "./pack.js";
import { forgetOldFiles, keep, keptWork } from "./reload.js";
import { offerSharing } from "./share.js";

/** In another page's iframe this is an embed, which keeps nothing and leaves its address alone. */
const framed = window.top !== window;
const element = document.createElement("feature-boost");
const notice = document.getElementById("notice") as HTMLElement;

/** Whether there was work in `source`, and the element took it. */
async function openFrom(what: string, source: () => Promise<Work | undefined>): Promise<boolean> {
  try {
    const work = await source();
    if (!work) return false;
    if (work.state.version > 1) throw new Error("It was made by a newer FeatureBoost.");
    if (work.file) element.open(work.file, work.state);
    else element.state = work.state;
    return true;
  } catch (error) {
    notice.firstElementChild?.replaceChildren(
      `${what} could not be opened. ${(error as Error).message}`,
    );
    notice.hidden = false;
    return false;
  }
}

async function start(): Promise<void> {
  const opened =
    (await openFrom("This link", linkedWork)) ||
    (!framed && (await openFrom("Your earlier work", keptWork))) ||
    (packedWork !== "" && (await openFrom("The work in this file", packagedWork)));
  // A post's reader must not take the sample for the author's results.
  if (!opened && framed && !notice.hidden) return;
  if (!opened) element.setAttribute("sample", "search");
  document.querySelector("main")?.append(element);
}

function dressAsEmbed(): void {
  const [show, theme] = ["show", "theme"].map(linkParameter);
  document.documentElement.className = "framed";
  if (show) element.setAttribute("show", show);
  if (theme) element.setAttribute("theme", theme);
  document.documentElement.style.colorScheme = theme ?? "";
  (document.querySelector("header") as HTMLElement).hidden = !show?.includes("share");
}

function keepWork(): void {
  element.addEventListener("change", ({ detail: state }) => {
    keep({ state, file: element.file });
    // A reload would otherwise go back to the link.
    if (location.hash) history.replaceState(null, "", location.href.replace(/#.*/, ""));
  });
  element.addEventListener("result", () => setTimeout(forgetOldFiles, 1000), { once: true });
}

element.setAttribute("loading", "eager");
if (framed) dressAsEmbed();
else keepWork();
start();
offerSharing(element);

addEventListener("hashchange", () => {
  notice.hidden = true;
  openFrom("This link", linkedWork);
});
notice.querySelector("button")?.addEventListener("click", () => {
  notice.hidden = true;
});

// A file dropped beside the element would make the browser leave the page, and the work on it.
for (const type of ["dragover", "drop"] as const) {
  addEventListener(type, (event) => {
    if (event.defaultPrevented || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const file = event.dataTransfer.files[0];
    if (file && !framed) element.open(file);
  });
}

export function download(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Some browsers fetch the address only after the user has picked a folder.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

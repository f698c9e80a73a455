// Saves a file to the user's device.

/** Some browsers read the address only once the user has chosen where to save. */
const lifetime = 60_000;

/** Hands bytes to the browser as a file to save. */
export function download(name: string, bytes: Uint8Array): void {
  const href = URL.createObjectURL(new Blob([bytes as BlobPart], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), lifetime);
}

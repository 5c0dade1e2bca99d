/** Hands the browser a file to save. */
export function download(contents: Blob, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(contents);
  link.download = name;
  link.click();
  // The browser says nothing once it has read the file.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

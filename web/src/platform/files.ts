// Keeping games: files that go out and come in, and storage that lasts.

let hasAsked = false;

/** Browsers may erase the storage of a site that has not asked. */
export function askToKeepStorage(): void {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => "the export is the other way");
  hasAsked = true;
}

export function download(name: string, json: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([`${json}\n`], { type: "application/json" }));
  link.download = `pions-${name}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Far more than a browser stores, and little enough to read a film chosen by mistake. */
const MOST_BYTES = 32 << 20;

/** `FileReader` honours a byte-order mark, as in the UTF-16 that PowerShell writes. */
export function readText(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file.slice(0, MOST_BYTES));
  });
}

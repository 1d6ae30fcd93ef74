// Fetching the site's large files.

async function fetchWhole(address: string, options?: RequestInit): Promise<Response> {
  const response = await fetch(address, options);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response;
}

export async function fetchModule(address: string, options?: RequestInit) {
  const response = await fetchWhole(address, options);
  // Compiling during the download needs a media type that not every host sends.
  return response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

export async function fetchText(address: string): Promise<string> {
  return (await fetchWhole(address)).text();
}

export async function fetchBytes(address: string): Promise<Uint8Array> {
  const response = await fetchWhole(address, { priority: "low" });
  return new Uint8Array(await response.arrayBuffer());
}

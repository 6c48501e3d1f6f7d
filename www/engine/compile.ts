export function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const characters = atob(base64);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  return bytes;
}

/** Compiles a module that the bundler has put into the script. */
export async function compileInlined(deflatedBase64: string): Promise<WebAssembly.Module> {
  const inflater = new DecompressionStream("deflate-raw");
  const writer = inflater.writable.getWriter();
  void writer.write(bytesOf(deflatedBase64));
  void writer.close();
  return WebAssembly.compile(await new Response(inflater.readable).arrayBuffer());
}

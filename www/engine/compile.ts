/** Compiles a module that the bundler has put into the script. */
export async function compileInlined(deflatedBase64: string): Promise<WebAssembly.Module> {
  const characters = atob(deflatedBase64);
  const deflated = new Uint8Array(characters.length);
  for (let index = 0; index < deflated.length; index++) {
    deflated[index] = characters.charCodeAt(index);
  }
  const inflater = new DecompressionStream("deflate-raw");
  const writer = inflater.writable.getWriter();
  void writer.write(deflated);
  void writer.close();
  return WebAssembly.compile(await new Response(inflater.readable).arrayBuffer());
}

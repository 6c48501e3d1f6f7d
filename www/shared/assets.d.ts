// What the bundler makes of files that are not scripts.

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.deflate" {
  const deflatedBase64: string;
  export default deflatedBase64;
}

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "pyodide/pyodide.asm.mjs" {
  const create: import("pyodide").PyodideConfig["createPyodideModule"];
  export default create;
}

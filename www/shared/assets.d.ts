// What the bundler makes of files that are not scripts.

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.deflate" {
  const deflatedBase64: string;
  export default deflatedBase64;
}

// Finds what the TypeScript files import.

import { posix } from "node:path";
import { itemsOf, lineOf, stringOf, typescriptFiles } from "../typescript.js";

const STATEMENT = {
  rule: {
    any: [{ kind: "import_statement" }, { kind: "export_statement" }],
    has: { field: "source", kind: "string" },
  },
};
const CALL = { rule: { kind: "call_expression", has: { field: "function", kind: "import" } } };

/** Each import as `{ from, line, to, isTypeOnly }`. `to` is a path, or the name of a package. */
export function importsOf(files) {
  const aliases = JSON.parse(files.get("package.json") ?? "{}").imports ?? {};
  return typescriptFiles(files).flatMap(({ path, root }) => {
    const found = [...root.findAll(STATEMENT).map(statement), ...root.findAll(CALL).map(call)];
    return found.map(({ source, isTypeOnly }) => {
      const name = stringOf(source) ?? source.text();
      const to = name in aliases ? resolve(files, ".", aliases[name]) : resolve(files, path, name);
      return { from: path, line: lineOf(source), to, isTypeOnly };
    });
  });
}

function statement(node) {
  // Not `import { type A }`, which still runs the file.
  return { source: node.field("source"), isTypeOnly: node.child(1).text() === "type" };
}

function call(node) {
  return { source: itemsOf(node.field("arguments"))[0], isTypeOnly: false };
}

function resolve(files, importer, name) {
  if (!name.startsWith(".")) return name;
  const path = posix.join(posix.dirname(importer), name);
  const candidates = [`${path.replace(/\.js$/, "")}.ts`, posix.join(path, "index.ts")];
  return candidates.find((candidate) => files.has(candidate)) ?? path;
}

// `write.js dist` writes dist/ and pkg/. `write.js draft` writes target/draft/, for tests.

import { mkdir, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { packageFiles } from "./package.js";
import { DRAFT, SHIPPED } from "./scripts.js";
import { siteFiles } from "./site.js";

async function replaceFolder(folder, files) {
  await rm(folder, { recursive: true, force: true });
  for (const [name, text] of files) {
    const path = join(folder, name);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, text);
  }
}

if (process.argv[2] === "draft") {
  await replaceFolder("target/draft", await siteFiles(DRAFT));
} else {
  const site = await siteFiles(SHIPPED);
  await replaceFolder("dist", site);
  await replaceFolder("pkg", await packageFiles(site));
}

// Fails if the tests would find no browser, so that xtask can install one or say so at once.

import { launch } from "./launch.js";

try {
  await (await launch()).close();
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}

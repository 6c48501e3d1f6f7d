// A SCORM 1.2 package: a manifest, and one page with the player inside.

import { strToU8, zipSync } from "fflate";
import type { OptionPairs } from "../../engine/generated";
import type { Toolkit } from "../../engine/toolkit";
import { Grader } from "../../shared/engine";
import { runScript } from "../../shared/files";
import { say } from "../../shared/messages";
import { withOption } from "../../shared/options";
import { escaped, pageWithPlayer } from "./snippets";

declare global {
  interface Window {
    /** The text of the package's own script, once scorm-source.js has run. */
    hanoiScormSource?: string;
  }
}

function manifest(name: string, title: string): string {
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="${escaped(name)}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${escaped(title)}</title>
      <item identifier="exercise" identifierref="player">
        <title>${escaped(title)}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="player" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
`;
}

/** Marked work keeps its own buttons, and loses the ones that lead to the solution. */
function forMarking(options: OptionPairs): OptionPairs {
  return Grader.read(options) ? withOption(options, "controls", "minimal") : options;
}

export async function scormPackage(
  name: string,
  options: OptionPairs,
  toolkit: Toolkit,
): Promise<Blob> {
  if (!window.hanoiScormSource) await runScript("scorm-source.js");
  const marked = forMarking(options);
  const page = await pageWithPlayer(marked, toolkit.standIn(marked), window.hanoiScormSource ?? "");
  const zip = zipSync({
    "imsmanifest.xml": strToU8(manifest(name, say("Towers of Hanoi"))),
    "index.html": strToU8(page),
  });
  return new Blob([new Uint8Array(zip)], { type: "application/zip" });
}

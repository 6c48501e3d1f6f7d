// A SCORM 1.2 package: a manifest, and one page with the player inside.

import type { OptionPairs } from "../../engine/generated";
import type { Toolkit } from "../../engine/toolkit";
import { Grader } from "../../shared/engine";
import { say } from "../../shared/messages";
import { withOption } from "../../shared/options";
import { runScript } from "../files";
import { escaped, pageWithPlayer } from "./snippets";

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
  if (!window.hanoiZip) await runScript("packager.js");
  if (!window.hanoiScormSource) await runScript("scorm-source.js");
  const marked = forMarking(options);
  const zip = window.hanoiZip?.({
    "imsmanifest.xml": manifest(name, say("Towers of Hanoi")),
    "index.html": await pageWithPlayer(
      marked,
      toolkit.standIn(marked),
      window.hanoiScormSource ?? "",
    ),
  });
  return new Blob(zip && [zip], { type: "application/zip" });
}

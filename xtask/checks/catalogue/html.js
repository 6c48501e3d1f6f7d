// Finds the words in the pages' own markup.

import { parse } from "parse5";
import { filesMatching } from "../project.js";

const PAGES = /^www\/(index|embed)\.html$/;

export function htmlSentences(files) {
  return filesMatching(files, PAGES).flatMap(({ path, text }) => {
    // With scripting on, what is in <noscript> would be mere text.
    const page = parse(text, { scriptingEnabled: false, sourceCodeLocationInfo: true });
    return elementsIn(page).flatMap((element) => {
      const line = element.sourceCodeLocation?.startLine;
      return sentencesOf(element).map((sentence) => ({ path, line, ...sentence }));
    });
  });
}

function elementsIn(node) {
  const children = (node.content ?? node).childNodes.filter((child) => child.tagName);
  return children.flatMap((child) => [child, ...elementsIn(child)]);
}

function sentencesOf(element) {
  const attributes = Object.fromEntries(element.attrs.map(({ name, value }) => [name, value]));
  const texts = [attributes["aria-label"], attributes.title];
  if (element.tagName === "meta" && attributes.name === "description") {
    texts.push(attributes.content);
  }
  if (element.tagName === "title" || "data-say" in attributes) {
    if (elementsIn(element).length > 0) {
      return [{ problem: "An element with data-say may hold only text." }];
    }
    const text = element.childNodes.map((child) => child.value ?? "").join("");
    texts.push(text.replace(/[ \t\n]+/g, " ").trim());
  }
  return texts.filter((text) => text !== undefined).map((text) => ({ forms: [text], blanks: [] }));
}

// Labels a page as a draft. serve.js adds it to each page, and to the player that Embed saves.

addEventListener("DOMContentLoaded", () => {
  const label = document.createElement("aside");
  label.id = "draft-label";
  label.lang = "en";
  label.ariaLabel = label.textContent = "Draft";
  label.style.cssText = `position: fixed; left: 0; bottom: 0; z-index: 9; padding: 1px 8px;
    border-top-right-radius: 6px; background: #555; color: #fff; font: 12px system-ui;
    pointer-events: none`;
  document.documentElement.append(label);
});

// Runs in each page that serve.js serves: labels it as a draft, and reloads it after an edit.
// The server defines VERSION, the version of the files that this page came from.

const RETRY_DELAY = 1000;

const label = document.createElement("aside");
label.lang = "en";
label.ariaLabel = "Draft";
label.style.cssText = `position: fixed; left: 0; bottom: 0; z-index: 9; padding: 1px 8px;
  border-top-right-radius: 6px; color: #fff; font: 12px system-ui; pointer-events: none`;
if (window === top) document.documentElement.append(label);

function show(text, colour) {
  label.textContent = text;
  label.style.background = colour;
}

function listen() {
  const socket = new WebSocket(`ws://${location.host}`);
  socket.onmessage = ({ data }) => {
    const { version, isBroken } = JSON.parse(data);
    if (version !== VERSION) location.reload();
    else if (isBroken) show("Draft: the last edit did not build. See the terminal.", "#b3261e");
    else show("Draft", "#555");
  };
  socket.onclose = () => {
    show("Draft: the server has stopped.", "#555");
    setTimeout(listen, RETRY_DELAY);
  };
}

listen();

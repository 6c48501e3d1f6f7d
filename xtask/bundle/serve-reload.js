// Runs in each page that serve.js serves: reloads it after an edit, or has its label say why not.
// The server defines VERSION, the version of the files that this page came from.

const RETRY_DELAY = 1000;

function show(text, colour) {
  const label = document.getElementById("draft-label");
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

addEventListener("DOMContentLoaded", listen);

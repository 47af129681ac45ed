// Reloads the waiting room whenever someone sits down.

import { byId } from "../lib/dom.js";
import { connect } from "../lib/socket.js";

const { socket = "", seated } = byId("waiting").dataset;

connect(socket, (message) => {
  const hasChanged = message.type === "update" && message.names.filter(Boolean).length !== Number(seated);
  if (hasChanged || message.type === "gone") location.reload();
});

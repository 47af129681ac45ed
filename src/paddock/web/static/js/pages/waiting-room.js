// Reloads the waiting room whenever someone sits down.

import { byId, make } from "../lib/dom.js";
import { connect } from "../lib/socket.js";

const { socket = "", seated } = byId("waiting").dataset;

const problem = make("p", "problem");
problem.role = "alert";

/** @param {import("../lib/types.js").Message} message */
function receive(message) {
  problem.remove();
  const hasChanged = message.type === "update" && message.names.filter(Boolean).length !== Number(seated);
  if (hasChanged || message.type === "gone") location.reload();
}

connect(socket, receive, (why, isBlocked) => {
  if (!isBlocked) return problem.remove();
  if (problem.isConnected) return;
  problem.textContent = why;
  byId("waiting").querySelector("h1")?.after(problem);
});

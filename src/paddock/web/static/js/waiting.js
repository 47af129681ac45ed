// The waiting room loads again whenever someone sits down.

import { byId } from "./dom.js";
import { connect } from "./socket.js";

const { table = "", seated } = byId("waiting").dataset;

connect(
  table,
  (message) => {
    if (message.type !== "update" || message.names.filter(Boolean).length !== Number(seated)) location.reload();
  },
  () => {},
);

// A request whose answer may take long, with a bar that shows how far the server has come.

import { make } from "./dom.js";

const STREAM = "text/event-stream";

/**
 * Like `fetch`. If the work turns out to be slow, a bar stands at the end of `place` until it is done.
 * @param {string} address
 * @param {HTMLElement} place
 * @param {RequestInit} options
 */
export async function fetchWithProgress(address, place, options = {}) {
  const response = await fetch(address, { ...options, headers: { Accept: `${STREAM}, */*` } });
  if (response.headers.get("Content-Type") !== STREAM || !response.body) return response;
  const [meter, bar, doing] = [make("span", "meter"), document.createElement("progress"), make("span", "")];
  // Screen readers would otherwise read out every step.
  meter.setAttribute("aria-live", "off");
  bar.setAttribute("aria-label", "Progress");
  meter.append(bar, doing);
  place.append(meter);
  meter.scrollIntoView({ block: "nearest" });
  try {
    for await (const event of eventsIn(response.body)) {
      if (event.status) return new Response(event.body, { status: event.status });
      bar.value = event.done;
      doing.textContent = event.doing;
    }
  } finally {
    meter.remove();
  }
  throw new Error("The answer was cut off.");
}

/** @param {ReadableStream<Uint8Array>} stream */
async function* eventsIn(stream) {
  const [reader, decoder] = [stream.getReader(), new TextDecoder()];
  let unfinished = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const events = (unfinished + decoder.decode(chunk.value, { stream: true })).split("\n\n");
    unfinished = events.pop() ?? "";
    for (const event of events) yield JSON.parse(event.slice("data: ".length));
  }
}

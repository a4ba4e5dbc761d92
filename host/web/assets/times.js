// Puts the times that the server wrote into the reader's time zone.

/** @param {string | Date} timestamp */
export const localTime = (timestamp) =>
  new Date(timestamp).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "medium" });

/**
 * The same, for those within a message.
 * @param {string} message
 */
export const withLocalTimes = (message) => message.replace(/\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?Z/g, localTime);

/** @param {ParentNode} part */
export function localiseTimes(part) {
  for (const time of part.querySelectorAll("time")) time.textContent = localTime(time.dateTime);
}

localiseTimes(document);

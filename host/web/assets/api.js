// Asking the server, with the token that this browser has been given.

const TOKEN_KEY = "touchline-token";
const NO_ANSWER = "the server did not answer; reload the page to see whether it was done, and try again if not";

/** A page keeps the one that it was opened or signed in with, so it never acts as whoever signs in elsewhere. */
let ownToken = localStorage.getItem(TOKEN_KEY);

export const token = () => ownToken;

/** @param {string | null} given */
export function keepToken(given) {
  ownToken = given;
  if (given) localStorage.setItem(TOKEN_KEY, given);
  else localStorage.removeItem(TOKEN_KEY);
}

/** Whether its owner has signed out, or somebody else has signed in, in another tab. */
export const isSignedOutElsewhere = () => ownToken !== null && ownToken !== localStorage.getItem(TOKEN_KEY);

export const SIGNED_OUT = "you were signed out in another tab; reload this one to go on";

/**
 * An answer that is not the league's own is from a proxy in front of it.
 * @param {number} status
 */
const proxyTrouble = (status) =>
  status === 413
    ? "the file is larger than this site's proxy lets through; ask the organiser to raise its limit"
    : NO_ANSWER;

export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {any} answer
   */
  constructor(status, answer) {
    super(answer.error ?? proxyTrouble(status));
    this.status = status;
    this.answer = answer;
  }
}

/**
 * A file is sent as it is, and anything else as JSON.
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 * @param {Record<string, string>} [more] headers
 */
export async function send(method, path, body, more = {}) {
  if (isSignedOutElsewhere() && method !== "GET") throw new Refusal(401, { error: SIGNED_OUT });
  const headers = new Headers({ ...(token() && { Authorization: `Bearer ${token()}` }), ...more });
  const isJson = body !== undefined && !(body instanceof Blob);
  if (isJson) headers.set("Content-Type", "application/json");
  const response = await fetch(`/api/${path}`, { method, headers, body: isJson ? JSON.stringify(body) : body });
  if (!response.ok) throw new Refusal(response.status, await response.json().catch(() => ({})));
  return response;
}

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 * @returns {Promise<any>}
 */
export const ask = async (method, path, body) => (await send(method, path, body)).json();

/** @param {unknown} error */
export function why(error) {
  if (error instanceof Refusal) return error.message;
  // A mistake in a page's own script looks just like a lost connection, and must not pass for one in silence.
  reportError(error);
  return NO_ANSWER;
}

/**
 * A name as one part of an address. Browsers take `.` and `..` for steps of the path however they are escaped, so those
 * get a space, which makes no difference to a name.
 * @param {string} name
 */
export const segment = (name) => encodeURIComponent(/^\.\.?$/.test(name) ? `${name} ` : name);

/** @param {number} milliseconds */
export const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

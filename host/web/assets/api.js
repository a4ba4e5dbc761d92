// Asking the server, with the token that this browser has been given.

const TOKEN_KEY = "touchline-token";

export const token = () => localStorage.getItem(TOKEN_KEY);

/** @param {string | null} given */
export function keepToken(given) {
  if (given) localStorage.setItem(TOKEN_KEY, given);
  else localStorage.removeItem(TOKEN_KEY);
}

export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {any} answer
   */
  constructor(status, answer) {
    super(answer.error ?? `the server answered ${status}`);
    this.status = status;
    this.answer = answer;
  }
}

/**
 * A file is sent as it is, and anything else as JSON.
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 */
export async function send(method, path, body) {
  const headers = new Headers(token() ? { Authorization: `Bearer ${token()}` } : {});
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
export const why = (error) => (error instanceof Refusal ? error.message : "the server did not answer");

/** @param {number} milliseconds */
export const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

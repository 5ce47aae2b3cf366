// Calls to the bot. Each is repeated until the bot itself answers it.

import { initData } from "./telegram.js";

/** @typedef {{status: number, body: any, repeated: boolean}} Answer */

export const PAGE = crypto.getRandomValues(new Uint32Array(2)).join("x");
const HEADERS = {
  Authorization: `tma ${initData}`,
  "X-Page": PAGE,
  "X-Table": encodeURIComponent(new URLSearchParams(location.search).get("table") ?? ""),
};
const RETRY_MILLISECONDS = [200, 500, 1000, 2000];
const PATIENCE = { quick: 6000, slow: 40_000 };
const TRY_AGAIN = [429, 503];

/** `excuse` is why the bot, though it can be reached, wants the call repeated.
 * @type {{onChange: (online: boolean, excuse?: string) => void}} */
export const network = { onChange() {} };
addEventListener("offline", () => network.onChange(false));

/** @param {number} failures */
function pause(failures) {
  const milliseconds = RETRY_MILLISECONDS[Math.min(failures, RETRY_MILLISECONDS.length - 1)];
  return new Promise((resume) => {
    addEventListener("online", resume, { once: true });
    setTimeout(() => resume(removeEventListener("online", resume)), milliseconds);
  });
}

/**
 * @param {string} path
 * @param {object | undefined} fields
 * @param {string | undefined} id
 * @param {number} patience
 */
async function attempt(path, fields, id, patience) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), patience);
  try {
    const response = await fetch(path, {
      method: fields ? "POST" : "GET",
      headers: id ? { ...HEADERS, "X-Request": id } : HEADERS,
      body: JSON.stringify(fields),
      signal: abort.signal,
    });
    // A proxy's page of excuses is no JSON, and so counts as no answer.
    const body = response.status === 204 ? {} : await response.json();
    const tryAgain = TRY_AGAIN.includes(response.status) || body.retry;
    network.onChange(true, tryAgain ? body.error : "");
    return tryAgain ? null : { status: response.status, body };
  } catch {
    network.onChange(false);
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {string} path
 * @param {{fields?: object, id?: string, slow?: boolean, retryAt?: string, isWanted?: () => boolean}} options
 * @returns {Promise<Answer>} with the status 0, if it is no longer wanted
 */
export async function call(path, { fields, id, slow = false, retryAt = path, isWanted } = {}) {
  for (let failures = 0; ; failures++) {
    const patience = slow ? PATIENCE.slow : PATIENCE.quick * Math.min(failures + 1, 5);
    const answer = await attempt(failures ? retryAt : path, fields, id, patience);
    if (answer) return { ...answer, repeated: failures > 0 };
    await pause(failures);
    if (isWanted && !isWanted()) return { status: 0, body: {}, repeated: true };
  }
}

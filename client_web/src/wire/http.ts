import { keep, recall } from "../town/storage";

/** The server's answer was no. `status` is 0 if there was no answer. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly code = "",
  ) {
    super(message);
  }
}

/** A header can carry nothing else, and one that holds anything else fails every request. */
const sendable = (text = "") => (/^[\x20-\x7e]+$/.test(text) ? text : "");

let token = sendable(recall<string>("token"));

export const hasToken = () => token !== "";

export function setToken(value: string): void {
  token = sendable(value);
  keep("token", token);
}

let playerKey = "";

export const hasPlayerKey = () => playerKey !== "";

/** With it, requests count against the player's own share, and not that of everyone at their address. */
export function setPlayerKey(value: string): void {
  playerKey = value;
}

export type Query = Record<string, string | number | undefined>;

export function withQuery(path: string, query: Query): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== "");
  const text = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return text ? `${path}${path.includes("?") ? "&" : "?"}${text}` : path;
}

/** GETs `path`, or POSTs `body` to it. The admin's token goes along, since it also opens hidden minds. */
export async function ask<T>(path: string, body?: unknown, signal?: AbortSignal): Promise<T> {
  const headers: Record<string, string> = {
    ...(token && { Authorization: `Bearer ${encodeURIComponent(token)}` }),
    ...(playerKey && { "X-Player-Key": playerKey }),
  };
  const post = {
    method: "POST",
    body: body instanceof Blob ? body : JSON.stringify(body),
    headers: {
      ...headers,
      "Content-Type": body instanceof Blob ? "application/octet-stream" : "application/json",
    },
  };
  const response = await fetch(path, { signal, headers, ...(body === undefined ? {} : post) }).catch(
    (error) => {
      throw new Refusal(0, String(error));
    },
  );
  if (response.ok) return response.json();
  const { detail, code } = await response.json().catch(() => ({}));
  const text = Array.isArray(detail) ? detail.map((problem) => problem.msg).join(" ") : detail;
  throw new Refusal(response.status, typeof text === "string" ? text : response.statusText, code);
}

export const residentPath = (name: string) => `/api/residents/${encodeURIComponent(name)}`;

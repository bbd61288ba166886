// Typed calls to the server, and whether it is there.
import { Store } from "../store";
import { toast } from "../toasts";
import type { Answers, Kind, Session } from "./answers.gen";
import type { Requests } from "./requests.gen";

export type Route = keyof Answers;

export class Refusal extends Error {
  constructor(
    readonly kind: Kind | "unreachable",
    message: string,
  ) {
    super(message);
  }
}

/** `locked` is a server that does not take our key. */
export const connection = new Store<"up" | "down" | "locked">("up");
export const session = new Store<Session | null>(null);

const KEY = "kata:key";
const HEARTBEAT_MS = 2000;
const warned = new Set<string>();

interface Options {
  signal?: AbortSignal;
  token?: string;
}

export async function call<R extends Route>(
  route: R,
  request: Requests[R],
  options: Options = {},
): Promise<Answers[R]> {
  const { token = localStorage.getItem(KEY), ...rest } = options;
  const [method, name] = route.split(" ");
  const given = Object.entries(request).filter(([, value]) => value != null);
  const query = method === "GET" && given.length > 0 ? `?${new URLSearchParams(given as string[][]).toString()}` : "";
  const body = method === "GET" ? null : JSON.stringify(request);
  let response: Response, text: string;
  try {
    response = await fetch(`/api/${name}${query}`, {
      method,
      body,
      headers: { authorization: `Bearer ${token}` },
      ...rest,
    });
    text = await response.text();
  } catch {
    if (options.signal?.aborted) throw new Refusal("cancelled", "Cancelled.");
    connection.set("down");
    throw new Refusal("unreachable", "kata is not running.");
  }
  connection.set(response.status === 401 ? "locked" : "up");
  if (response.status === 401) throw new Refusal("unreachable", "This page is not signed in.");
  for (const warning of response.headers.get("kata-warnings")?.split(", ") ?? []) {
    if (!warned.has(warning)) toast(decodeURIComponent(warning), true);
    warned.add(warning);
  }
  if (response.ok) return parse(text) as Answers[R];
  const { error } = parse(text) as { error: { kind: Kind; message: string } };
  throw new Refusal(error.kind, error.message);
}

/** A 64-bit integer that a double would round is kept as its digits, where the browser can. */
function parse(text: string): unknown {
  const { rawJSON } = JSON as { rawJSON?: (source: string) => unknown };
  if (!rawJSON || !/(?<![.\d])\d{16}/.test(text)) return JSON.parse(text);
  return JSON.parse(text, (_, value: unknown, context?: { source?: string }) =>
    typeof value === "number" && !Number.isSafeInteger(value) && /^-?\d+$/.test(context?.source ?? "")
      ? rawJSON(context?.source ?? "")
      : value,
  );
}

export function asRefusal(error: unknown): Refusal {
  return error instanceof Refusal ? error : new Refusal("internal", String(error));
}

/** For what the user set off: a refusal is told, and gives undefined. */
export async function attempt<T>(work: Promise<T>): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    const { kind, message } = asRefusal(error);
    if (kind !== "cancelled") toast(message, kind !== "unreachable");
    return undefined;
  }
}

/** Trades the link's token for a key, which another tab may also have done by now. */
async function greet(): Promise<void> {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (token) history.replaceState(null, "", location.pathname + location.search);
  const withKey = () => call("GET session", {});
  const greeting = await (token ? call("GET session", {}, { token }).catch(withKey) : withKey()).catch(() => null);
  if (!greeting) return;
  localStorage.setItem(KEY, greeting.key);
  if (!session.value) session.set(greeting);
}

export function connect(): void {
  void greet();
  addEventListener("hashchange", () => void greet());
  setInterval(() => document.hidden || void greet(), HEARTBEAT_MS);
}

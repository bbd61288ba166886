import { useSearchParams } from "wouter-preact";

/** A screen's state in its address, so that a reload or a link brings it back. */
export function useQuery<T extends Record<string, string>>(
  usual: T,
): [T, (changes: Partial<T>, isNewPage?: boolean) => void] {
  const [params, setParams] = useSearchParams();
  const query = Object.fromEntries(
    Object.entries(usual).map(([name, value]) => [name, params.get(name) ?? value]),
  ) as T;
  const change = (changes: Partial<T>, isNewPage = false) => {
    const unusual = Object.entries<string>({ ...query, ...changes }).filter(([name, value]) => value !== usual[name]);
    setParams(unusual, { replace: !isNewPage });
  };
  return [query, change];
}

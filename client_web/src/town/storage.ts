/** What the browser keeps between visits. Where storage is switched off, it keeps nothing. */

type Shelf = "localStorage" | "sessionStorage";

export function recall<T>(name: string, shelf: Shelf = "localStorage"): T | undefined {
  try {
    return JSON.parse(window[shelf].getItem(`townsfolk.${name}`) ?? "") ?? undefined;
  } catch {
    return undefined;
  }
}

export function keep(name: string, value: unknown, shelf: Shelf = "localStorage"): void {
  try {
    window[shelf].setItem(`townsfolk.${name}`, JSON.stringify(value ?? null));
  } catch {
    // The page works without it.
  }
}

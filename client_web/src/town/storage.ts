/** What the browser keeps between visits. Where storage is switched off, it is kept until the page closes. */

type Shelf = "localStorage" | "sessionStorage";

const unstored = new Map<string, unknown>();

export function recall<T>(name: string, shelf: Shelf = "localStorage"): T | undefined {
  try {
    return JSON.parse(window[shelf].getItem(`townsfolk.${name}`) ?? "") ?? undefined;
  } catch {
    return unstored.get(`${shelf} ${name}`) as T | undefined;
  }
}

export function keep(name: string, value: unknown, shelf: Shelf = "localStorage"): void {
  try {
    window[shelf].setItem(`townsfolk.${name}`, JSON.stringify(value ?? null));
  } catch {
    unstored.set(`${shelf} ${name}`, value);
  }
}

/** The search of the list of people. */

interface Person {
  name: string;
  occupation?: string;
  action?: string;
  address?: string;
}

const plain = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

const fits = (search: string, ...facts: (string | undefined)[]) => {
  const text = plain(facts.join(" "));
  return plain(search)
    .split(/\s+/)
    .every((word) => text.includes(word));
};

/**
 * Those whom every word fits, in their given order, except that a name comes first, and then a trade:
 * "Klaus" means Klaus before whoever is talking with him, or is in his room.
 */
export function find<P extends Person>(people: P[], search: string): P[] {
  const rank = ({ name, occupation }: P) => (fits(search, name) ? 0 : fits(search, name, occupation) ? 1 : 2);
  return people
    .filter(({ name, occupation, action, address }) => fits(search, name, occupation, action, address))
    .sort((a, b) => rank(a) - rank(b));
}

/** The search of the list of people. */

interface Person {
  name: string;
  occupation?: string;
  action?: string;
  address?: string;
}

const plain = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/**
 * Those whom every word fits, in their given order, except that a name comes first:
 * "Klaus" means Klaus before whoever is talking with him, or is in his room.
 */
export function find<P extends Person>(people: P[], search: string): P[] {
  const words = plain(search).split(/\s+/);
  const fits = (...facts: (string | undefined)[]) => {
    const text = plain(facts.join(" "));
    return words.every((word) => text.includes(word));
  };
  const found = people.filter(({ name, occupation, action, address }) =>
    fits(name, occupation, action, address),
  );
  return [...found.filter(({ name }) => fits(name)), ...found.filter(({ name }) => !fits(name))];
}

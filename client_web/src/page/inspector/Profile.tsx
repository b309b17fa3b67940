import { cut, nameOf } from "../../town/maze";
import { lookAt, town } from "../../town/store";
import type { ResidentDetail } from "../../wire/generated";
import { type Phrase, t } from "../../words/phrases";
import { PersonLink } from "../parts/Links";
import { Portrait } from "../parts/Pictures";

/** From a warmth of -3 to 3. */
const WARMTH: Phrase[] = ["loathes", "dislikes", "is wary", "is neutral", "likes", "is fond", "loves"];

export function Profile({ resident }: { resident: ResidentDetail }) {
  const { traits, background, currently, ties, known_places } = resident;
  const sectors = [...new Set(known_places.map((address) => cut(address, 2)))];
  const rooms = (sector: string) => known_places.filter((address) => cut(address, 2) === sector).map(nameOf);
  const visit = (sector: string) => {
    const centre = town().maze?.centre(sector);
    if (centre) lookAt(centre);
  };
  return (
    <div className="scroll padded">
      <p>
        <b>{traits}</b>
      </p>
      <p>{background}</p>
      {currently && <h3>{t("Currently")}</h3>}
      <p>{currently}</p>
      {ties.length > 0 && <h3>{t("Relationships")}</h3>}
      <ul className="stack">
        {ties
          .toSorted((a, b) => b.warmth - a.warmth)
          .map(({ person, summary, warmth }) => (
            <li key={person} className="said">
              <Portrait name={person} />
              <p>
                <PersonLink name={person} />{" "}
                <span className={`badge ${warmth > 0 ? "green" : warmth < 0 ? "red" : ""}`}>
                  {t(WARMTH[Math.max(0, Math.min(6, Math.round(warmth) + 3))])}
                </span>
                <small>{summary}</small>
              </p>
            </li>
          ))}
      </ul>
      {sectors.length > 0 && <h3>{t("Known places")}</h3>}
      <div className="row wrap">
        {sectors.map((sector) => (
          <button
            key={sector}
            type="button"
            className="chip"
            title={rooms(sector).join(", ")}
            onClick={() => visit(sector)}
          >
            {nameOf(sector)}
          </button>
        ))}
      </div>
    </div>
  );
}

import { show } from "../../town/store";
import type { ResidentDetail, Talks as TalkPage } from "../../wire/generated";
import { names, t, when, where } from "../../words/phrases";
import { Pages } from "../parts/Pages";
import { Portrait } from "../parts/Pictures";

export function Talks({ resident: { name } }: { resident: ResidentDetail }) {
  return (
    <Pages<TalkPage> path="/api/talks" query={{ who: name }}>
      {({ talks }) => (
        <ul className="feed">
          {talks.map(({ talk, who, start, address, opening }) => {
            const others = who.filter((one) => one !== name);
            return (
              <li key={talk}>
                <button type="button" onClick={() => show({ kind: "transcript", talk })}>
                  <Portrait name={others[0] ?? name} />
                  <span>
                    <b>{names(others)}</b>
                    {opening && <span className="detail">“{opening}”</span>}
                    <small>
                      {when(start)} · {where(address)}
                    </small>
                  </span>
                </button>
              </li>
            );
          })}
          {talks.length === 0 && <li className="quiet">{t("Nothing yet.")}</li>}
        </ul>
      )}
    </Pages>
  );
}

import { goTo } from "../../town/visit";
import type { Transcript as Talk } from "../../wire/generated";
import { names, t, when, where } from "../../words/phrases";
import { useAnswer } from "../parts/answers";
import { Awaiting, Modal } from "../parts/Controls";
import { PersonLink, WhyButton } from "../parts/Links";
import { Portrait } from "../parts/Pictures";

export function Transcript({ talk, hearer }: { talk: number; hearer?: string }) {
  // Whole, so that a talk opened at its first moment can be read to its end.
  const answer = useAnswer<Talk>(`/api/talks/${talk}`, {}, { every: 2, whole: true });
  return (
    <Modal title={t("Conversation")}>
      <Awaiting answer={answer}>
        {({ who, address, start, end, lines }) => (
          <>
            <small>
              {names(who)} · {where(address)} · {when(start)}
              {hearer && !who.includes(hearer) && <b> · {t("overheard by {name}", { name: hearer })}</b>}
            </small>
            <ol className="stack transcript">
              {lines.map(({ who: [speaker], text, time, tile, source, why }) => (
                <li key={`${time} ${speaker} ${text}`} className="said">
                  <Portrait name={speaker} />
                  <div className="card">
                    <PersonLink name={speaker} />{" "}
                    <button
                      type="button"
                      className="link plain"
                      title={t("Go to this moment")}
                      onClick={() => goTo(time, tile)}
                    >
                      <small>{when(time)}</small>
                    </button>{" "}
                    {source && <WhyButton subject={text} source={source} job={why} />}
                    <p>{text}</p>
                  </div>
                </li>
              ))}
            </ol>
            {end === null && <p className="quiet dots">{t("They are still talking")}</p>}
          </>
        )}
      </Awaiting>
    </Modal>
  );
}

import { useMemo, useState } from "react";
import { select, show, stream, town } from "../../town/store";
import type { Acquaintance, Graph as Acquaintances } from "../../wire/generated";
import { t } from "../../words/phrases";
import { useAnswer } from "../parts/answers";
import { Chart } from "../parts/Chart";
import { Awaiting, Modal } from "../parts/Controls";
import { Portrait } from "../parts/Pictures";
import { arrange, circleOf, PICTURE } from "./network";

const tone = ({ warmth, from_start }: Acquaintance) => (warmth < 0 ? "cold" : from_start ? "old" : "new");

function Web({ graph }: { graph: Acquaintances }) {
  const [pointed, setPointed] = useState("");
  const { edges, places } = useMemo(() => {
    const people = circleOf(graph, town().selected);
    const edges = graph.edges.filter(({ a, b }) => people.includes(a) && people.includes(b));
    return { edges, places: arrange(people, edges) };
  }, [graph]);
  const touches = ({ a, b }: Acquaintance, name: string) => a === name || b === name;
  const lit = edges.filter((edge) => !pointed || touches(edge, pointed));
  const faint = (name: string) => pointed && name !== pointed && !lit.some((edge) => touches(edge, name));
  const open = (name: string) => {
    show();
    select(name);
  };
  return (
    <>
      <div className="web">
        <div style={{ aspectRatio: PICTURE.width / PICTURE.height }}>
          <svg viewBox={`0 0 ${PICTURE.width} ${PICTURE.height}`} aria-hidden>
            {lit.map((edge) => (
              <path
                key={`${edge.a} ${edge.b}`}
                className={`${tone(edge)} ${edge.mutual ? "" : "one-way"}`}
                d={`M${places.get(edge.a)} L${places.get(edge.b)}`}
                strokeWidth={1.3 + Math.min(4, edge.talks * 0.7)}
              />
            ))}
          </svg>
          {[...places].map(([name, [x, y]]) => (
            <button
              key={name}
              type="button"
              className={faint(name) ? "faint" : ""}
              style={{ left: `${(x / PICTURE.width) * 100}%`, top: `${(y / PICTURE.height) * 100}%` }}
              aria-label={t("{name} knows {count}", {
                name,
                count: graph.edges.filter((edge) => touches(edge, name)).length,
              })}
              onPointerEnter={() => setPointed(name)}
              onPointerLeave={() => setPointed("")}
              onFocus={() => setPointed(name)}
              onClick={() => open(name)}
            >
              <Portrait name={name} size={30} />
              {name.split(" ")[0]}
            </button>
          ))}
        </div>
      </div>
      <p className="row wrap legend">
        <span className="old">{t("from the start")}</span>
        <span className="new">{t("met since")}</span>
        <span className="cold">{t("at odds")}</span>
        <small>{t("Thicker: more talks. Dashed: only one knows of the other.")}</small>
      </p>
      <p>
        <b>{t("{share}% of pairs know each other.", { share: Math.round(graph.density * 100) })}</b>{" "}
        {places.size < graph.people.length && t("Only the chosen resident's circle is drawn.")}
      </p>
      <Chart
        label={t("The share of pairs who know each other, over time")}
        points={graph.history}
        until={stream.time}
        most={Math.min(1, graph.density * 1.3)}
        now={stream.time}
      />
    </>
  );
}

export function Graph() {
  const answer = useAnswer<Acquaintances>("/api/graph");
  return (
    <Modal title={t("Who knows whom")} wide>
      <Awaiting answer={answer}>{(graph) => <Web graph={graph} />}</Awaiting>
    </Modal>
  );
}

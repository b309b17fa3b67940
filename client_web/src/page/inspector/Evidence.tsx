import type { Evidence as Node } from "../../wire/generated";
import { residentPath } from "../../wire/http";
import { t } from "../../words/phrases";
import { useAnswer } from "../parts/answers";
import { Awaiting, Modal } from "../parts/Controls";
import { Memory } from "./Memory";

function Branch({ resident, node }: { resident: string; node: Node }) {
  return (
    <li>
      <Memory resident={resident} memory={node.memory} unfolded={node.evidence.length > 0} />
      <ul>
        {node.evidence.map((below) => (
          <Branch key={below.memory.id} resident={resident} node={below} />
        ))}
      </ul>
    </li>
  );
}

/** A thought, over the memories that it was drawn from, over theirs. */
export function Evidence({ resident, memory }: { resident: string; memory: number }) {
  const answer = useAnswer<Node>(`${residentPath(resident)}/evidence/${memory}`, {}, { whole: true });
  return (
    <Modal title={t("How {name} came to think so", { name: resident })} wide>
      <Awaiting answer={answer}>
        {(root) => (
          <ul className="tree">
            <Branch resident={resident} node={root} />
          </ul>
        )}
      </Awaiting>
    </Modal>
  );
}

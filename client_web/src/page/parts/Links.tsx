/** Words that lead somewhere: to a person, a place, or the reasons for a decision. */

import { change, lookAt, narrowScreen, select, show, town } from "../../town/store";
import type { Event } from "../../wire/generated";
import { t, where } from "../../words/phrases";

export function PersonLink({ name }: { name: string }) {
  const open = () => {
    show();
    select(name);
  };
  return (
    <button type="button" className="link" onClick={open}>
      {name}
    </button>
  );
}

export function PlaceLink({ address }: { address: string }) {
  const centre = town().maze?.centre(address);
  if (!centre) return <span>{where(address)}</span>;
  const go = () => {
    lookAt(centre);
    if (narrowScreen()) change({ panel: undefined });
  };
  return (
    <button type="button" className="link plain" onClick={go}>
      {where(address)}
    </button>
  );
}

export function WhyButton({
  subject,
  source,
  job,
}: {
  subject: string;
  source?: Event["source"] | null;
  job?: number | null;
}) {
  return (
    <button
      type="button"
      className="why"
      onClick={() => show({ kind: "why", subject, source, job: job ?? null })}
    >
      {t("Why?")}
    </button>
  );
}

import { Crosshair, MessageCircle, X } from "lucide-react";
import { useEffect } from "react";
import { change, select, show, useTown } from "../../town/store";
import { walkUpTo } from "../../town/walker";
import type { ResidentDetail } from "../../wire/generated";
import { residentPath } from "../../wire/http";
import { explainState } from "../../words/explain";
import { t } from "../../words/phrases";
import { useAnswer, useStream } from "../parts/answers";
import { Awaiting, IconButton, Tabs } from "../parts/Controls";
import { PlaceLink, WhyButton } from "../parts/Links";
import { Emoji, Portrait, Ware } from "../parts/Pictures";
import { Day } from "./Day";
import { Interview } from "./Interview";
import { Memories } from "./Memories";
import { Profile } from "./Profile";
import { Self } from "./Self";
import { Talks } from "./Talks";

const TABS = {
  day: Day,
  memories: Memories,
  talks: Talks,
  self: Self,
  profile: Profile,
  interview: Interview,
};

export function Inspector({ name }: { name: string }) {
  const body = useStream().named(name);
  const { following, status, replay, me, tab } = useTown();
  const answer = useAnswer<ResidentDetail>(body?.player ? undefined : residentPath(name), {}, { every: 2 });
  const resident = answer.data;
  // A link may give a first name alone, in any case.
  useEffect(
    () => resident && (resident.name === name ? undefined : change({ selected: resident.name })),
    [resident, name],
  );
  const now = body ?? resident;
  const state = now && explainState(now.state, replay ? undefined : status);
  // The reasons belong to the action that came with them, which the frames may have overtaken.
  const explained = resident?.source && resident.action === now?.action;
  const Open = TABS[tab];
  return (
    <aside className="inspector" aria-label={name}>
      <header>
        {now?.name === name && <Portrait name={name} size={60} />}
        <div>
          <h2>{name}</h2>
          <small>
            {body?.player
              ? t("Player")
              : resident && [resident.age, resident.occupation].filter(Boolean).join(" · ")}
          </small>
        </div>
        {now && me && !replay && me.name !== name && (
          <IconButton
            icon={MessageCircle}
            label={t("Talk to {name}", { name })}
            onClick={() => walkUpTo(name)}
          />
        )}
        <IconButton
          icon={Crosshair}
          label={t("Follow with the camera")}
          aria-pressed={following}
          onClick={() => change({ following: !following })}
        />
        <IconButton icon={X} label={t("Close")} onClick={() => select("")} />
      </header>
      {now && (
        <div className="present">
          <Emoji glyph={now.emoji} />
          <p>
            <b>{now.action}</b>
            <small>
              {state && `${state} · `}
              <PlaceLink address={now.address} />
            </small>
          </p>
          {body?.talk ? (
            <button
              type="button"
              className="why"
              onClick={() => show({ kind: "transcript", talk: body.talk })}
            >
              {t("Read")}
            </button>
          ) : (
            explained && <WhyButton subject={resident.action} source={resident.source} job={resident.why} />
          )}
        </div>
      )}
      {now && now.carrying.length > 0 && (
        <p className="row wrap carrying">
          <small>{t("Carrying")}</small>
          {now.carrying.map((thing, index) => (
            <Ware key={index} name={thing} />
          ))}
        </p>
      )}
      {body?.player ? (
        <p className="quiet">{t("A person, or a bot, is playing. There is no mind here to read.")}</p>
      ) : (
        <>
          <Tabs
            label={name}
            current={tab}
            choose={(chosen) => change({ tab: chosen })}
            tabs={[
              ["day", t("Day")],
              ["memories", t("Memories")],
              ["talks", t("Talks")],
              ["self", t("Self")],
              ["profile", t("Profile")],
              ["interview", t("Interview")],
            ]}
          />
          <div className="panel" role="tabpanel" key={name}>
            <Awaiting answer={answer}>
              {(detail) =>
                detail.hidden && tab !== "profile" && tab !== "talks" ? (
                  <p className="quiet">{t("The admin has hidden the residents' minds.")}</p>
                ) : (
                  <Open resident={detail} />
                )
              }
            </Awaiting>
          </div>
        </>
      )}
    </aside>
  );
}

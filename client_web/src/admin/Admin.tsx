import { useEffect, useState } from "react";
import { LanguageButton } from "../page/Header";
import { Form } from "../page/parts/Controls";
import { Roster } from "../page/parts/Roster";
import { knock } from "../town/entrance";
import { town, useTown } from "../town/store";
import { hasToken, setToken } from "../wire/http";
import { t } from "../words/phrases";
import { CastCard } from "./Cast";
import { ClockCard } from "./ClockCard";
import { DoorCard } from "./Door";
import { CostsCard, ErrorsCard, HealthCard, MoneyCard } from "./HealthCards";
import { ScreeningCard, SpendingCard } from "./HouseRules";
import { Interventions } from "./Interventions";
import { ModelCard } from "./ModelCard";
import { readModels } from "./models";
import { Outcome } from "./Outcome";
import { readHealth, useConsole } from "./orders";
import { HeldCard, PlayersCard } from "./Players";
import "../styles/admin.css";

const REFRESH_MS = 1000;

const lockedOut = () => !hasToken() || [401, 403].includes(useConsole.getState().trouble?.status ?? 0);

function TokenForm() {
  const [tried, setTried] = useState(hasToken);
  const submit = (fields: FormData) => {
    // People paste the whole link as often as the token.
    setTried(true);
    setToken(
      String(fields.get("token"))
        .trim()
        .replace(/^.*#token=/, ""),
    );
    void knock().then(readHealth);
  };
  return (
    <Form className="card token" onSubmit={submit}>
      <h2>{t("Admin console")}</h2>
      <p>{t("Open the admin link that the server printed as it started, or enter its token.")}</p>
      <label>
        {t("Admin token")}
        <input name="token" type="password" required autoComplete="off" />
      </label>
      {tried && (
        <p className="problem" role="alert">
          {t("The server does not accept that token.")}
        </p>
      )}
      <button type="submit" className="primary">
        {t("Open the console")}
      </button>
    </Form>
  );
}

export default function Admin() {
  useTown((state) => state.language);
  const { health, players } = useConsole();
  const moderator = useTown((state) => state.entrance?.role === "moderator");
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    const poll = async () => {
      if (!lockedOut() && !document.hidden)
        await Promise.all([readHealth(), town().entrance?.role !== "moderator" && readModels()]);
      timer = setTimeout(poll, REFRESH_MS);
    };
    void poll();
    return () => clearTimeout(timer);
  }, []);
  return (
    <div className="admin">
      <header className="bar top">
        <h1>
          <img src="/icon.svg" alt="" width={28} height={28} />
          <span>Townsfolk</span>
          <small>{t("Admin console")}</small>
        </h1>
        <span className="clock">{health && `${health.status.world} · ${health.status.run}`}</span>
        <nav>
          <LanguageButton />
          <a className="button" href="/">
            {t("See the town")}
          </a>
        </nav>
      </header>
      {lockedOut() ? (
        <TokenForm />
      ) : (
        <main>
          <Outcome />
          {moderator && players && <PlayersCard players={players} admin={false} />}
          {health && (
            <>
              <div>
                <ModelCard model={health.status.model} />
                <ClockCard status={health.status} />
                <Interventions />
              </div>
              <div>
                <HealthCard health={health} />
                <MoneyCard health={health} />
                <CostsCard costs={health.costs} />
                <ErrorsCard errors={health.errors} />
                <SpendingCard health={health} />
                <ScreeningCard door={health.door} />
              </div>
              <div>
                {(health.door.hold !== "none" || health.held.length > 0) && <HeldCard held={health.held} />}
                <PlayersCard players={health.players} admin />
                <DoorCard door={health.door} />
                <CastCard />
                <Roster />
              </div>
            </>
          )}
        </main>
      )}
    </div>
  );
}

import type { Cost, Health, Trouble } from "../wire/generated";
import { t, translated, when } from "../words/phrases";
import { OrderForm } from "./OrderForm";
import { order } from "./orders";

const count = (value: number) => Math.round(value).toLocaleString("en");

/** A day on a cheap model costs cents. */
const dollars = (value: number) => `$${value.toFixed(value >= 0.1 || !value ? 2 : 4)}`;

function Figures({ figures }: { figures: [string, string][] }) {
  return (
    <dl className="figures">
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function HealthCard({ health }: { health: Health }) {
  const { workers } = health.status;
  const figures: [string, string][] = [
    [t("Tick, mean / p99"), `${health.tick_ms.toFixed(1)} / ${health.tick_ms_p99.toFixed(1)} ms`],
    [t("Jobs running / queued"), `${health.running} / ${health.queued}`],
    [t("Latest job is late by"), t("{minutes} game min", { minutes: count(health.lateness / 60) })],
    [t("Model latency"), `${health.model_latency.toFixed(2)} s`],
    [t("Longest wait just now"), t("{seconds} s", { seconds: count(health.longest_wait) })],
    [t("Fallbacks"), `${count(health.fallback_share * 100)}%`],
    [t("Viewers"), count(health.viewers)],
  ];
  return (
    <section className="card">
      <h2>{t("Health")}</h2>
      <Figures figures={figures} />
      <h3>{t("Workers")}</h3>
      <ul className="lines">
        {workers.map((worker) => (
          <li key={worker.id}>
            <span>
              <b>{worker.id}</b> <small>{worker.endpoint}</small>
            </span>
            <span>
              {translated(worker.model.state)} ·{" "}
              {t("{running} of {slots} slots", { running: worker.running, slots: worker.slots })}
            </span>
          </li>
        ))}
      </ul>
      {workers.length === 0 && <p className="quiet">{t("No worker is connected.")}</p>}
    </section>
  );
}

export function MoneyCard({ health: { costs, day_dollars, cost_budget } }: { health: Health }) {
  const total = (column: Exclude<keyof Cost, "purpose">) =>
    costs.reduce((sum, cost) => sum + cost[column], 0);
  const figures: [string, string][] = [
    [t("So far"), dollars(total("dollars"))],
    [t("A game day, about"), day_dollars === null ? t("unknown") : dollars(day_dollars)],
    [t("Cap"), cost_budget === null ? "–" : dollars(cost_budget)],
  ];
  const tokens = { cached: count(total("tokens_cached")), reasoning: count(total("tokens_reasoning")) };
  return (
    <section className="card" aria-label={t("Cost")}>
      <h2>{t("Cost")}</h2>
      <Figures figures={figures} />
      <p className="quiet">
        {t("Counting {cached} cached tokens and {reasoning} of reasoning.", tokens)}{" "}
        {total("unpriced") > 0 &&
          t("The price of {count} calls is not known.", { count: count(total("unpriced")) })}
      </p>
      <OrderForm
        name={t("Stop thinking at, in US dollars")}
        verb={t("Set")}
        give={({ cap }) => order("budget", { dollars: Number(cap) })}
      >
        <input name="cap" type="number" required min={0} step="any" aria-label={t("Cap")} />
        {cost_budget !== null && (
          <button type="button" onClick={() => order("budget", { dollars: null })}>
            {t("Remove")}
          </button>
        )}
      </OrderForm>
    </section>
  );
}

export function CostsCard({ costs }: { costs: Cost[] }) {
  const columns = ["calls", "tokens_in", "tokens_out", "seconds", "fallbacks"] as const;
  return (
    <section className="card">
      <h2>{t("Calls and tokens")}</h2>
      <table>
        <thead>
          <tr>
            {[t("Purpose"), t("Calls"), t("Tokens in"), t("Tokens out"), t("Seconds"), t("Fallbacks")].map(
              (name) => (
                <th key={name}>{name}</th>
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {costs.map((cost) => (
            <tr key={cost.purpose}>
              <th>{cost.purpose}</th>
              {columns.map((column) => (
                <td key={column}>{count(cost[column])}</td>
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th>{t("Total")}</th>
            {columns.map((column) => (
              <td key={column}>{count(costs.reduce((sum, cost) => sum + cost[column], 0))}</td>
            ))}
          </tr>
        </tfoot>
      </table>
    </section>
  );
}

export function ErrorsCard({ errors }: { errors: Trouble[] }) {
  const distinct = new Map(errors.map((error) => [`${error.time} ${error.text}`, error]));
  return (
    <section className="card">
      <h2>{t("Latest errors")}</h2>
      <ul className="lines">
        {[...distinct].map(([key, { time, text }]) => (
          <li key={key}>
            <span>{text}</span> <time>{when(time)}</time>
          </li>
        ))}
      </ul>
      {errors.length === 0 && <p className="quiet">{t("None.")}</p>}
    </section>
  );
}

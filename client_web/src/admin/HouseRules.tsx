import { useAnswer } from "../page/parts/answers";
import { Form } from "../page/parts/Controls";
import type { DoorOrder, DoorShape, Health, RunRow } from "../wire/generated";
import { type Phrase, t } from "../words/phrases";
import { order } from "./orders";

type Keys<Value> = { [Key in keyof DoorShape]: DoorShape[Key] extends Value ? Key : never }[keyof DoorShape];

interface RuleProps<Value> {
  door: DoorShape;
  rule: Keys<Value>;
  label: Phrase;
}

export function Switch({ door, rule, label }: RuleProps<boolean>) {
  return (
    <label className="switch">
      <input type="checkbox" checked={door[rule]} onChange={() => order("door", { [rule]: !door[rule] })} />
      {t(label)}
    </label>
  );
}

/** Shows the rule as it stands. An empty box is no limit, or an empty list. */
function Rule({
  door,
  rule,
  label,
  example,
}: RuleProps<number | string | string[] | null> & { example?: string }) {
  const value = door[rule];
  const shown = Array.isArray(value) ? value.join(", ") : String(value ?? "");
  const numeric = value === null || typeof value === "number";
  const read = (text: string) => {
    if (Array.isArray(value)) return text.split(/[,，、;]/).flatMap((word) => word.trim() || []);
    return numeric ? (text ? Number(text) : null) : text;
  };
  return (
    <Form
      key={shown}
      className={numeric ? "rule" : "rule long"}
      aria-label={t(label)}
      onSubmit={(fields) => order("door", { [rule]: read(String(fields.get("value")).trim()) })}
    >
      <label>
        <span>{t(label)}</span>
        <input
          name="value"
          type={numeric ? "number" : "text"}
          step={rule === "daily_dollars" ? "any" : undefined}
          min={numeric ? (rule === "daily_dollars" ? 0.01 : 1) : undefined}
          defaultValue={shown}
          autoComplete="off"
          placeholder={example ?? (numeric ? t("No limit") : "")}
        />
      </label>
      <button type="submit">{t("Set")}</button>
    </Form>
  );
}

export function SharedRuns({ door }: { door: DoorShape }) {
  const runs =
    useAnswer<RunRow[]>("/api/runs", {}, { whole: true }).data?.filter((run) => !run.current) ?? [];
  const toggle = (name: string) => {
    const others = door.shared_runs.filter((run) => run !== name);
    void order("door", { shared_runs: others.length < door.shared_runs.length ? others : [...others, name] });
  };
  const guarded = door.private || door.has_password || door.minds_hidden;
  return (
    <>
      {!guarded && <Switch door={door} rule="other_runs" label="Visitors may open every saved run" />}
      {(guarded || !door.other_runs) && runs.length > 0 && (
        <details>
          <summary>
            {t("Saved runs that visitors may open ({count})", { count: door.shared_runs.length })}
          </summary>
          {runs.map(({ name }) => (
            <label key={name} className="switch">
              <input
                type="checkbox"
                checked={door.shared_runs.includes(name)}
                onChange={() => toggle(name)}
              />
              {name}
            </label>
          ))}
        </details>
      )}
    </>
  );
}

export function SpendingCard({ health: { door, tokens_today } }: { health: Health }) {
  return (
    <section className="card rules">
      <h2>{t("What visitors may spend")}</h2>
      <button type="button" onClick={() => order("door", { public: true })}>
        {t("Turn on the safe set for strangers")}
      </button>
      <Rule door={door} rule="seats_per_address" label="Seats for one address" />
      <Switch door={door} rule="lines" label="Visitors may speak" />
      <Rule door={door} rule="lines_per_hour" label="Lines an hour, each" />
      <Switch door={door} rule="interviews" label="Visitors may interview" />
      <Rule door={door} rule="interviews_per_hour" label="Interviews an hour, each" />
      <Switch door={door} rule="attempts" label="Visitors may attempt things and change objects" />
      <Rule door={door} rule="attempts_per_hour" label="Attempts an hour, each" />
      <Switch door={door} rule="skips" label="Visitors may skip ahead" />
      <Rule door={door} rule="skip_hours_per_hour" label="Game hours skipped an hour, each" />
      <h3>{t("Resting")}</h3>
      <Switch door={door} rule="rest_unwatched" label="Rest while nobody watches" />
      <Rule door={door} rule="hours" label="Opening hours" example="Mon-Fri 8am-4pm" />
      <Rule door={door} rule="daily_tokens" label="Tokens a day" />
      <Rule door={door} rule="daily_dollars" label="Dollars a day" />
      <small>{t("Tokens so far today: {count}", { count: tokens_today.toLocaleString() })}</small>
    </section>
  );
}

export function ScreeningCard({ door }: { door: DoorShape }) {
  return (
    <section className="card rules">
      <h2>{t("Screening")}</h2>
      <Switch door={door} rule="screen_words" label="Swearing and slurs" />
      <Switch door={door} rule="screen_contacts" label="Phone numbers, addresses and links" />
      <Switch door={door} rule="screen_residents" label="Screen residents' lines too" />
      <Rule door={door} rule="blocked_words" label="Your own words to stop, with commas" />
      <Rule door={door} rule="allowed_words" label="Listed words to allow" />
      <label className="rule">
        <span>{t("Hold for your approval")}</span>
        <select
          value={door.hold}
          onChange={({ target }) => order("door", { hold: target.value as DoorOrder["hold"] })}
        >
          <option value="none">{t("Nothing")}</option>
          <option value="flagged">{t("What is flagged")}</option>
          <option value="all">{t("Everything")}</option>
        </select>
      </label>
    </section>
  );
}

import { useState } from "react";
import { isLockedOut, knock } from "../../town/entrance";
import { town, useTown } from "../../town/store";
import { explainRefusal } from "../../words/notices";
import { t } from "../../words/phrases";
import { LanguageButton } from "../Header";
import { Form } from "../parts/Controls";

export function Locked() {
  useTown((state) => state.language);
  const [problem, setProblem] = useState("");
  const submit = async (fields: FormData) => {
    setProblem("");
    const typed = String(fields.get("password")).trim();
    // People paste the whole invitation as often as the password.
    const linked = typed.match(/^https?:.*#password=([^&]+)/)?.[1];
    const refusal = await knock(linked ? decodeURIComponent(linked) : typed);
    if (refusal) setProblem(explainRefusal(refusal));
    else if (isLockedOut(town().entrance)) setProblem(t("That is not this town's password."));
  };
  return (
    <>
      <header className="bar top">
        <h1>
          <img src="/icon.svg" alt="" width={28} height={28} />
          <span>Townsfolk</span>
        </h1>
        <span className="clock" />
        <nav>
          <LanguageButton />
        </nav>
      </header>
      <main>
        <Form className="card locked" onSubmit={submit}>
          <h2>{t("This town is private")}</h2>
          <label>
            {t("Password")}
            <input name="password" type="password" required autoComplete="current-password" />
          </label>
          {problem && (
            <p className="problem" role="alert">
              {problem}
            </p>
          )}
          <button type="submit" className="primary">
            {t("Come in")}
          </button>
        </Form>
      </main>
    </>
  );
}

import { useState } from "react";
import { invitation, password } from "../../town/entrance";
import { goBack, show } from "../../town/store";
import { forgetPlayer, identity, moveIn } from "../../town/visit";
import type { MoveCode } from "../../wire/generated";
import { ask, hasPlayerKey, type Refusal } from "../../wire/http";
import { explainRefusal } from "../../words/notices";
import { t } from "../../words/phrases";
import { Form, Modal } from "../parts/Controls";
import { Copyable } from "../parts/Copyable";
import { Erase } from "./Erase";

/** A player's own affairs: other devices, what they missed, and being forgotten. */
export function You() {
  const [name] = useState(() => (hasPlayerKey() ? identity()?.name : undefined));
  const [code, setCode] = useState<MoveCode>();
  const [refusal, setRefusal] = useState<Refusal>();
  const [erasing, setErasing] = useState(false);
  if (erasing) {
    return (
      <Modal title={t("Erase me")}>
        <Erase close={() => (hasPlayerKey() ? setErasing(false) : show())} onErased={forgetPlayer} />
      </Modal>
    );
  }
  return (
    <Modal title={name ?? t("Your player")}>
      {name && (
        <>
          <h3>{t("Go on from another device")}</h3>
          {code ? (
            <>
              <p>
                {t("Open this link there, or enter the code. It works once, within {minutes} minutes.", {
                  minutes: code.seconds / 60,
                })}
              </p>
              <output className="code">{code.code}</output>
              <Copyable text={invitation({ password: password(), move: code.code })} label={t("Link")} />
            </>
          ) : (
            <button type="button" onClick={() => ask<MoveCode>("/api/me/code", {}).then(setCode, setRefusal)}>
              {t("Get a link and a code")}
            </button>
          )}
        </>
      )}
      <h3>{t("Come from another device")}</h3>
      <Form
        className="row"
        onSubmit={(fields) => moveIn(String(fields.get("code"))).then(goBack, setRefusal)}
      >
        <input
          name="code"
          required
          maxLength={40}
          autoComplete="off"
          aria-label={t("Code")}
          placeholder="ABCD-2345"
        />
        <button type="submit">{t("Use the code")}</button>
      </Form>
      {refusal && (
        <p className="problem" role="alert">
          {refusal.status === 404 ? t("That code is wrong, used or too old.") : explainRefusal(refusal)}
        </p>
      )}
      {name && (
        <>
          <h3>{t("What the town knows of you")}</h3>
          <div className="row wrap">
            <button type="button" onClick={() => show({ kind: "away" })}>
              {t("While you were away")}
            </button>
            <button type="button" onClick={() => setErasing(true)}>
              {t("Erase me")}…
            </button>
          </div>
        </>
      )}
    </Modal>
  );
}

import { Shuffle } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { appearance, CLOTHES, EXTRAS, HAIR_STYLES, HAIRS, SKINS } from "../../art/looks";
import { css, type Ramp } from "../../art/palette";
import { CELL, drawSheet } from "../../art/people";
import { show, useTown } from "../../town/store";
import { goLive, identity, join } from "../../town/visit";
import { type Look, MAX_NAME } from "../../wire/generated";
import { explainNotice } from "../../words/notices";
import { t, translated } from "../../words/phrases";
import { Form, IconButton, Modal } from "../parts/Controls";

const any = (options: readonly string[]) => options[Math.floor(Math.random() * options.length)];

function randomLook(): Look {
  const [skin, hair, top] = [SKINS, HAIRS, CLOTHES].map((ramps) => any(Object.keys(ramps)));
  return {
    skin,
    hair,
    top,
    hair_style: any(HAIR_STYLES),
    bottom: any(["navy", "black", "brown"]),
    extras: [],
  };
}

/** The figure from the front, the side and the back. */
function Mirror({ name, look }: { name: string; look: Look }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const sheet = drawSheet(appearance(name, look)).toCanvas();
    const pen = canvas.current?.getContext("2d");
    const { width, height } = CELL;
    pen?.clearRect(0, 0, 3 * width, height);
    for (const [index, row] of [2, 0, 3].entries()) {
      pen?.drawImage(sheet, 0, row * height, width, height, index * width, 0, width, height);
    }
  }, [name, look]);
  return <canvas ref={canvas} width={3 * CELL.width} height={CELL.height} />;
}

interface ChoicesProps {
  legend: string;
  options: readonly string[] | Record<string, Ramp>;
  chosen: string | string[];
  choose(option: string): void;
}

function Choices({ legend, options, chosen, choose }: ChoicesProps) {
  const entries: [string, Ramp?][] = Array.isArray(options)
    ? options.map((option) => [option])
    : Object.entries(options);
  return (
    <fieldset className="choices">
      <legend>{legend}</legend>
      {entries.map(([option, ramp]) => (
        <label
          key={option}
          className={ramp ? "swatch" : "chip"}
          style={ramp && { background: css(ramp.mid) }}
        >
          <input
            type={Array.isArray(chosen) ? "checkbox" : "radio"}
            name={legend}
            aria-label={translated(option)}
            checked={[chosen].flat().includes(option)}
            onChange={() => choose(option)}
          />
          {!ramp && translated(option)}
        </label>
      ))}
    </fieldset>
  );
}

export function Join() {
  const { status, joining, notice, line, replay, entrance } = useTown();
  const [name, setName] = useState(identity()?.name ?? "");
  const [look, setLook] = useState(() => identity()?.look ?? randomLook());
  const field = (key: Exclude<keyof Look, "extras">) => ({
    chosen: look[key],
    choose: (option: string) => setLook({ ...look, [key]: option }),
  });
  const toggle = (extra: string) => {
    const extras = look.extras.includes(extra)
      ? look.extras.filter((one) => one !== extra)
      : [...look.extras, extra];
    setLook({ ...look, extras });
  };
  const submit = (fields: FormData) => {
    if (replay) goLive();
    join(name.trim(), look, String(fields.get("password") ?? ""));
  };
  const shut =
    status?.joining === "closed"
      ? t("The town is closed to new players.")
      : status?.joining === "full" && t("The town is full.");
  const problem = notice?.t === "refused" || notice?.t === "held" ? explainNotice(notice) : shut;
  return (
    <Modal title={t("Walk into town")}>
      <Form className="join" onSubmit={submit}>
        <div className="mirror">
          <Mirror name={name} look={look} />
          <IconButton icon={Shuffle} label={t("Surprise me")} onClick={() => setLook(randomLook())} />
        </div>
        <label>
          {t("Your name")}
          <input
            value={name}
            onChange={(event) => setName(event.target.value)}
            required
            pattern=".*\S.*"
            maxLength={MAX_NAME}
            autoComplete="nickname"
          />
        </label>
        {status?.joining === "password" && !entrance?.invited && (
          <label>
            {t("Join password")}
            <input name="password" type="password" autoComplete="off" />
          </label>
        )}
        <button type="button" className="link" onClick={() => show({ kind: "you" })}>
          {t("Your player: other devices, and erasing")}
        </button>
        <Choices legend={t("Skin")} options={SKINS} {...field("skin")} />
        <Choices legend={t("Hair")} options={HAIRS} {...field("hair")} />
        <Choices legend={t("Style")} options={HAIR_STYLES} {...field("hair_style")} />
        <Choices legend={t("Top")} options={CLOTHES} {...field("top")} />
        <Choices legend={t("Bottom")} options={CLOTHES} {...field("bottom")} />
        <Choices legend={t("Extras")} options={EXTRAS} chosen={look.extras} choose={toggle} />
        <footer>
          {problem ? (
            <p className="problem" role="alert">
              {problem}
            </p>
          ) : (
            <p className="quiet">{t("Residents will see you and remember what you say.")}</p>
          )}
          <button type="submit" className="primary" disabled={joining || line !== "open"}>
            {t("Enter the town")}
          </button>
        </footer>
      </Form>
    </Modal>
  );
}

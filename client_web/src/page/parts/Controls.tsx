/** The small controls that every panel is made of. */

import { type LucideIcon, X } from "lucide-react";
import { type ComponentProps, type KeyboardEvent, type ReactNode, useEffect, useRef } from "react";
import { composing } from "../../scene/keys";
import { goBack } from "../../town/store";
import { explainRefusal } from "../../words/notices";
import { t } from "../../words/phrases";
import type { Answer } from "./answers";
import { Wait } from "./Wait";

export function IconButton({
  icon: Icon,
  label,
  ...rest
}: { icon: LucideIcon; label: string } & ComponentProps<"button">) {
  return (
    <button type="button" className="icon" aria-label={label} title={label} {...rest}>
      <Icon size={18} aria-hidden />
    </button>
  );
}

/** A field of only spaces counts as empty. */
function isFilledIn(form: HTMLFormElement): boolean {
  const fields = [...form.querySelectorAll<HTMLInputElement>("input:required, textarea:required")];
  const blank = fields.find((field) => !field.value.trim());
  blank?.setCustomValidity(t("Spaces alone are not enough here."));
  blank?.addEventListener("input", () => blank.setCustomValidity(""), { once: true });
  return !blank || form.reportValidity();
}

/** A form that Enter submits, except the Enter that only picks a word in an input method. */
export function Form({
  onSubmit,
  ...rest
}: { onSubmit(fields: FormData, form: HTMLFormElement): void } & Omit<ComponentProps<"form">, "onSubmit">) {
  return (
    <form
      {...rest}
      onKeyDown={(event) => event.key === "Enter" && composing(event.nativeEvent) && event.preventDefault()}
      onSubmit={(event) => {
        event.preventDefault();
        if (isFilledIn(event.currentTarget)) onSubmit(new FormData(event.currentTarget), event.currentTarget);
      }}
    />
  );
}

interface TabsProps<Id> {
  tabs: [id: Id, label: string, icon?: LucideIcon][];
  current?: Id;
  choose(id: NoInfer<Id>): void;
  label: string;
}

export function Tabs<const Id extends string>({ tabs, current, choose, label }: TabsProps<Id>) {
  const move = (event: KeyboardEvent<HTMLElement>, index: number) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by) return;
    const next = (index + by + tabs.length) % tabs.length;
    choose(tabs[next][0]);
    (event.currentTarget.parentElement?.children[next] as HTMLElement | undefined)?.focus();
  };
  return (
    <div className="tabs" role="tablist" aria-label={label}>
      {tabs.map(([id, text, Icon], index) => (
        <button
          key={id}
          type="button"
          role="tab"
          aria-selected={id === current}
          tabIndex={id === (current ?? tabs[0][0]) ? 0 : -1}
          onClick={() => choose(id)}
          onKeyDown={(event) => move(event, index)}
        >
          {Icon && <Icon size={17} aria-hidden />}
          {text}
        </button>
      ))}
    </div>
  );
}

export function Modal({ title, wide, children }: { title: string; wide?: boolean; children: ReactNode }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector("input")?.focus();
  }, []);
  return (
    <dialog
      ref={dialog}
      className={wide ? "wide" : ""}
      aria-label={title}
      onClose={goBack}
      onPointerDown={(event) => event.target === dialog.current && dialog.current.close()}
    >
      <header>
        <h2>{title}</h2>
        <IconButton icon={X} label={t("Close")} onClick={() => dialog.current?.close()} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll it. */}
      <div className="content" tabIndex={0}>
        {children}
      </div>
    </dialog>
  );
}

/** Shows an answer, or that it is on its way, or why there is none. */
export function Awaiting<T>({ answer, children }: { answer: Answer<T>; children(data: T): ReactNode }) {
  if (answer.data !== undefined) return children(answer.data);
  if (!answer.refusal)
    return (
      <p className="quiet">
        <Wait what={t("Waiting for the server")} />
      </p>
    );
  return <p className="quiet">{explainRefusal(answer.refusal)}</p>;
}

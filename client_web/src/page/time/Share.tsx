import { useState } from "react";
import { linkToThisMoment } from "../../town/link";
import { t } from "../../words/phrases";
import { Modal } from "../parts/Controls";
import { Copyable } from "../parts/Copyable";

export function Share() {
  const [link] = useState(linkToThisMoment);
  return (
    <Modal title={t("Link to this moment")}>
      <Copyable text={link} label={t("Link")} />
    </Modal>
  );
}

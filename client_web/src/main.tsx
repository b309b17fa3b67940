import "./styles/base.css";
import "./styles/frame.css";
import "./styles/map.css";
import "./styles/panels.css";
import "./styles/story.css";
import "./styles/play.css";
import "./styles/hosting.css";
import "./styles/phone.css";
import { lazy, Suspense } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./page/App";
import { Locked } from "./page/door/Locked";
import { isLockedOut, knock } from "./town/entrance";
import { followLink, takeSecrets } from "./town/link";
import { useTown } from "./town/store";
import { connect } from "./town/visit";

const Admin = lazy(() => import("./admin/Admin"));
const admin = location.pathname.replace(/\/$/, "") === "/admin";

const tellLanguage = () => {
  const language = useTown.getState().language === "zh" ? "zh-Hans" : "en";
  if (document.documentElement.lang !== language) document.documentElement.lang = language;
};
tellLanguage();
useTown.subscribe(tellLanguage);

const moveCode = takeSecrets();
if (!admin) followLink();

void knock().then(() => {
  const locked = isLockedOut(useTown.getState().entrance);
  if (!locked) connect({ mayPlay: !admin, moveCode });
  createRoot(document.getElementById("root") as HTMLElement).render(
    <Suspense>{admin ? <Admin /> : locked ? <Locked /> : <App />}</Suspense>,
  );
});

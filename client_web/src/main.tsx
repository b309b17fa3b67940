import "./styles/base.css";
import "./styles/frame.css";
import "./styles/map.css";
import "./styles/panels.css";
import "./styles/story.css";
import "./styles/play.css";
import "./styles/phone.css";
import { lazy, Suspense } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./page/App";
import { followLink, takeToken } from "./town/link";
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

takeToken();
if (!admin) followLink();
connect({ mayPlay: !admin });

createRoot(document.getElementById("root") as HTMLElement).render(
  <Suspense>{admin ? <Admin /> : <App />}</Suspense>,
);

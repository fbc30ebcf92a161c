import { render } from "preact";
import { App, start } from "./app/App";
import { ignoreStrayTaps } from "./app/tapGuard";
import "./ui/styles/theme.css";
import "./ui/styles/controls.css";
import "./ui/styles/fields.css";
import "./ui/styles/overlays.css";
import "./ui/styles/pages.css";
import "./ui/styles/lists.css";
import "./ui/styles/details.css";
import "./menus/home.css";
import "./play/game.css";
import "./play/game-panels.css";
import "./tournaments/tournament.css";

ignoreStrayTaps();
render(<App />, document.getElementById("app") as HTMLElement);
start();

import { render } from "preact";
import { App, start } from "./app/App";
import { ignoreStrayTaps } from "./app/strayTaps";
import "./styles/theme.css";
import "./styles/controls.css";
import "./styles/fields.css";
import "./styles/overlays.css";
import "./styles/pages.css";
import "./styles/lists.css";
import "./styles/details.css";
import "./styles/home.css";
import "./styles/game.css";
import "./styles/game-panels.css";
import "./styles/tournament.css";

ignoreStrayTaps();
render(<App />, document.getElementById("app") as HTMLElement);
start();

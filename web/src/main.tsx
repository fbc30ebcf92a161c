import { render } from "preact";
import { App, start } from "./app/App";
import "./styles/theme.css";
import "./styles/controls.css";
import "./styles/pages.css";
import "./styles/home.css";
import "./styles/game.css";
import "./styles/tournament.css";

render(<App />, document.getElementById("app") as HTMLElement);
start();

import { render } from "preact";
import { App } from "./shell/App";
import { keepFocus } from "./shell/focus";
import { acceptImports } from "./shell/imports";
import { keepForOffline } from "./shell/offline";
import { followAddress } from "./shell/router";
import "./styles/index.css";

followAddress();
acceptImports();
keepFocus();
keepForOffline();
const root = document.getElementById("app");
if (root) render(<App />, root);

import { render } from "preact";
import { App } from "./shell/App";
import { acceptImports } from "./shell/imports";
import { followAddress } from "./shell/router";
import "./styles/index.css";

followAddress();
acceptImports();
const root = document.getElementById("app");
if (root) render(<App />, root);

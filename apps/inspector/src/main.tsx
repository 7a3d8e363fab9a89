import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
// Before the views, whose styles build on these.
import "./tokens.css";
import "./base.css";
import { App } from "./app.tsx";
import { loadClientTitles } from "./clients.ts";
import { watchConnection } from "./connection.ts";

void watchConnection();
await loadClientTitles();
createRoot(document.getElementById("root")!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);

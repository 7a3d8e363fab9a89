import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { adoptToken } from "./api.ts";
import { App } from "./app.tsx";
import { loadClientTitles } from "./clients.ts";
import "./tokens.css";
import "./base.css";

adoptToken();
await loadClientTitles();
createRoot(document.getElementById("root")!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);

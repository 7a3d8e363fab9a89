import { type ComponentType, useEffect, useRef } from "react";
import { Empty, ErrorBoundary } from "./components/states.tsx";
import { ThemeSwitch } from "./components/theme-switch.tsx";
import { useTrouble } from "./connection.ts";
import { href, useRoute } from "./router.ts";
import { ActivityView } from "./views/activity/index.tsx";
import { HooksView } from "./views/hooks/index.tsx";
import { SessionsView } from "./views/sessions/index.tsx";
import { UsageView } from "./views/usage/index.tsx";

const VIEWS: { id: string; title: string; View: ComponentType }[] = [
  { id: "hooks", title: "Hooks", View: HooksView },
  { id: "activity", title: "Activity", View: ActivityView },
  { id: "sessions", title: "Sessions", View: SessionsView },
  { id: "usage", title: "Usage", View: UsageView },
];

export function App() {
  const { path } = useRoute();
  const view = VIEWS.find(({ id }) => id === (path[0] ?? "hooks"));
  const trouble = useTrouble();
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    document.title = `${view?.title ?? "Not found"} · kit`;
    scrollTo(0, 0);
  }, [view]);

  return (
    <>
      <button className="skip" onClick={() => main.current?.focus()}>
        Skip to content
      </button>
      <header className="topbar">
        <span className="brand">
          <img src="/icon.svg" alt="" width={22} height={22} /> kit
        </span>
        <nav aria-label="Views">
          {VIEWS.map(({ id, title }) => (
            <a key={id} href={href([id])} aria-current={id === view?.id ? "page" : undefined}>
              {title}
            </a>
          ))}
        </nav>
        <ThemeSwitch />
      </header>
      {trouble && (
        <p className="cut-off" role="alert">
          <strong>This page is not up to date.</strong> {trouble}
        </p>
      )}
      <main ref={main} tabIndex={-1}>
        <ErrorBoundary key={path.join("/")}>
          {view ? <view.View /> : <Empty title="There is no such page">Choose a view above.</Empty>}
        </ErrorBoundary>
      </main>
    </>
  );
}

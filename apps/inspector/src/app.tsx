import { type ComponentType, lazy, Suspense, useEffect, useRef } from "react";
import { Empty, ErrorBoundary, Loading } from "./components/states.tsx";
import { ThemeSwitch } from "./components/theme-switch.tsx";
import { href, useRoute } from "./router.ts";

const VIEWS: { id: string; title: string; View: ComponentType }[] = [
  { id: "hooks", title: "Hooks", View: lazy(() => import("./views/hooks/index.tsx")) },
  { id: "activity", title: "Activity", View: lazy(() => import("./views/activity/index.tsx")) },
  { id: "sessions", title: "Sessions", View: lazy(() => import("./views/sessions/index.tsx")) },
  { id: "usage", title: "Usage", View: lazy(() => import("./views/usage/index.tsx")) },
];

export function App() {
  const { path } = useRoute();
  const view = VIEWS.find(({ id }) => id === (path[0] ?? "hooks"));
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
      <main ref={main} tabIndex={-1}>
        <ErrorBoundary key={path.join("/")}>
          <Suspense fallback={<Loading />}>
            {view ? <view.View /> : <Empty title="There is no such page">Choose a view above.</Empty>}
          </Suspense>
        </ErrorBoundary>
      </main>
    </>
  );
}

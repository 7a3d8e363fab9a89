import { useLayoutEffect, useState } from "react";

const YEAR_S = 365 * 86_400;

/** The choice is kept in a cookie, because storage belongs to one port and each launch has another. */
export function ThemeSwitch() {
  const [theme, setTheme] = useState(() => /(?:^|; )kit-theme=(light|dark)/.exec(document.cookie)?.[1] ?? "system");
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
    document.cookie = `kit-theme=${theme}; max-age=${YEAR_S}; samesite=strict`;
  }, [theme]);
  return (
    <select aria-label="Theme" value={theme} onChange={(event) => setTheme(event.target.value)}>
      <option value="system">System theme</option>
      <option value="light">Light</option>
      <option value="dark">Dark</option>
    </select>
  );
}

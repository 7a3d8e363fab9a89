import { plot, type PlotOptions } from "@observablehq/plot";
import { useEffect, useRef, useState } from "react";

/** An Observable Plot as wide as its container. It is drawn again whenever `options` is a new object, so memoize it. */
export function Chart({ label, options }: { label: string; options: PlotOptions }) {
  const container = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);

  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(Math.floor(entry?.contentRect.width ?? 0)));
    observer.observe(container.current!);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    if (width === 0) return;
    const figure = plot({ width, className: "plot", ...options });
    // The content security policy refuses inline style sheets. base.css stands in for Plot's.
    for (const sheet of figure.querySelectorAll("style")) sheet.remove();
    container.current?.replaceChildren(figure);
  }, [options, width]);

  return <div ref={container} className="chart" role="img" aria-label={label} style={{ minHeight: options.height }} />;
}

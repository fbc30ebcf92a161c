import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Director } from "./animator";
import { Captions } from "./Captions";
import { Hand } from "./Hand";
import { planTable } from "./layout";
import type { Painter } from "./renderer";
import { flatPainter } from "./renderer2d";
import { Seats } from "./Seats";
import { frameOf } from "./steps";
import type { TableProps } from "./types";
import "./table.css";
import "./seats.css";

function useSize(element: RefObject<HTMLElement>) {
  const [size, setSize] = useState<{ width: number; height: number }>();
  useLayoutEffect(() => {
    const target = element.current as HTMLElement;
    const measure = () => {
      const { clientWidth: width, clientHeight: height } = target;
      if (width > 0 && height > 0) setSize({ width, height });
    };
    const observer = new ResizeObserver(measure);
    observer.observe(target);
    measure();
    return () => observer.disconnect();
  }, [element]);
  return size;
}

/** Keeps a painter at work, and says which. The flat one serves until 3D is ready, or if it fails. */
function usePainter(host: RefObject<HTMLElement>, director: Director, props: TableProps) {
  const [view, setView] = useState<"2d" | "3d">("2d");
  const onNo3d = useRef(props.onNo3d);
  onNo3d.current = props.onNo3d;
  const wanted = props.look.view;
  useLayoutEffect(() => {
    const element = host.current as HTMLElement;
    let painter: Painter | undefined;
    let current = true;
    const swap = (next: Painter | undefined, name: typeof view) => {
      painter?.dispose();
      painter = next;
      director.use(next);
      setView(name);
    };
    const fallBack = () => {
      if (!current) return;
      swap(flatPainter(element), "2d");
      onNo3d.current();
    };
    swap(flatPainter(element), "2d");
    if (wanted === "3d") {
      import("../table3d/renderer3d")
        .then(({ scenePainter }) => current && swap(scenePainter(element, fallBack), "3d"))
        .catch(fallBack);
    }
    return () => {
      current = false;
      swap(undefined, "2d");
    };
  }, [host, director, wanted]);
  return view;
}

/** The card table. It fills its parent, which must have a height, and holds no rules. */
export function Table(props: TableProps) {
  const stage = useRef<HTMLDivElement>(null);
  const size = useSize(stage);
  const [frame, setFrame] = useState(() => frameOf(props));
  const director = useMemo(() => new Director(setFrame), []);
  const view = usePainter(stage, director, props);
  useEffect(() => () => director.dispose(), [director]);

  const near = props.viewer ?? 1;
  const held = props.viewer ? props.hand.length : (frameOf(props).counts[0] ?? 0);
  const plan =
    size && planTable({ ...size, seats: props.seats.length, near, held, look: props.look });
  useLayoutEffect(() => plan && director.show(props, plan));

  return (
    <section
      class="felt"
      aria-label={props.text("felt-table")}
      data-testid="table"
      data-view={view}
      data-dark={props.dark}
      data-still={props.look.speed === "off"}
      style={{ "--unit": `${plan?.unit ?? 1}px` }}
    >
      <div ref={stage} class="felt-stage" aria-hidden="true" />
      {plan && (
        <>
          <Seats props={props} plan={plan} counts={frame.counts} />
          <Captions props={props} plan={plan} stock={frame.stock} />
          {props.viewer !== null && props.hand.length > 0 && (
            <Hand props={props} plan={plan} director={director} />
          )}
        </>
      )}
    </section>
  );
}

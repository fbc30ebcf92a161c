import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../app/text";
import { Animator, type Renderer } from "./animator";
import { Captions } from "./Captions";
import { Hand } from "./Hand";
import { layoutTable } from "./layout";
import { createRenderer2d } from "./renderer2d";
import { Seats } from "./Seats";
import { snapshotOf } from "./steps";
import type { TableProps } from "./types";
import "./table.css";
import "./seats.css";
import "./customs.css";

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

/** Runs a renderer, and says which. The 2D one serves until 3D is ready, or if it fails. */
function useRenderer(host: RefObject<HTMLElement>, animator: Animator, props: TableProps) {
  const [view, setView] = useState<"2d" | "3d">("2d");
  const onNo3d = useRef(props.onNo3d);
  onNo3d.current = props.onNo3d;
  const wanted = props.look.view;
  useLayoutEffect(() => {
    const element = host.current as HTMLElement;
    let renderer: Renderer | undefined;
    let current = true;
    const swap = (next: Renderer | undefined, name: typeof view) => {
      renderer?.dispose();
      renderer = next;
      animator.use(next);
      setView(name);
    };
    const fallBack = () => {
      if (!current) return;
      swap(createRenderer2d(element), "2d");
      onNo3d.current();
    };
    swap(createRenderer2d(element), "2d");
    if (wanted === "3d") {
      import("../table3d/renderer3d")
        .then(({ createRenderer3d }) => current && swap(createRenderer3d(element, fallBack), "3d"))
        .catch(fallBack);
    }
    return () => {
      current = false;
      swap(undefined, "2d");
    };
  }, [host, animator, wanted]);
  return view;
}

/** The card table. It fills its parent, which must have a height, and holds no rules. */
export function Table(props: TableProps) {
  const host = useRef<HTMLDivElement>(null);
  const size = useSize(host);
  const [snapshot, setSnapshot] = useState(() => snapshotOf(props));
  const animator = useMemo(() => new Animator(setSnapshot), []);
  const view = useRenderer(host, animator, props);
  useEffect(() => () => animator.dispose(), [animator]);

  const near = props.viewer ?? 1;
  const held = props.viewer ? props.hand.length : (snapshotOf(props).counts[0] ?? 0);
  const layout =
    size && layoutTable({ ...size, seats: props.seats.length, near, held, look: props.look });
  useLayoutEffect(() => layout && animator.show(props, layout));

  return (
    <section
      class="felt"
      aria-label={t("web-table-table")}
      data-testid="table"
      data-view={view}
      data-dark={props.dark}
      data-still={props.look.speed === "off"}
      style={{ "--unit": `${layout?.unit ?? 1}px` }}
    >
      <div ref={host} class="felt-drawing" aria-hidden="true" />
      {layout && (
        <>
          <Seats props={props} layout={layout} counts={snapshot.counts} />
          <Captions props={props} layout={layout} stock={snapshot.stock} />
          {props.viewer !== null && props.hand.length > 0 && (
            <Hand props={props} layout={layout} animator={animator} />
          )}
        </>
      )}
    </section>
  );
}

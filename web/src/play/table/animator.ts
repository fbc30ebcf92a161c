import { type Card, suitOf } from "../../art/cards";
import type { Point } from "./geometry";
import type { Plan } from "./layout";
import { advance, assign, type Piece } from "./pieces";
import type { Painter } from "./renderer";
import { type Scene, slotsOf, targetAt } from "./slots";
import { type Frame, frameOf, type Stage, stagesOf, still } from "./steps";
import type { TableProps } from "./types";

const FLIGHTS = { slow: 700, normal: 420, fast: 230, off: 0 };
/** With more steps than this waiting, the table hurries; with many more, it skips them. */
const BACKLOG = 6;
/** A dropped card waits this long for the server before it goes back to the hand. */
const DROP_WAIT = 350;

/** Plays the table's steps in turn, and has the painter draw only while something changes. */
export class Director {
  private painter: Painter | undefined;
  private scene: Scene | undefined;
  private pieces: Piece[] = [];
  private shown: Frame | undefined;
  private latest: Frame | undefined;
  private queue: Stage[] = [];
  private dragged: Card | null = null;
  private painted = "";
  private timer: ReturnType<typeof setTimeout> | undefined;
  private request = 0;

  /** `onFrame` hears of each step, so that counters can keep time with the cards. */
  constructor(private readonly onFrame: (frame: Frame) => void) {}

  use(painter: Painter | undefined): void {
    this.painter = painter;
    this.redraw();
  }

  show(props: TableProps, plan: Plan): void {
    const before = this.scene;
    const frame = frameOf(props);
    this.scene = { pointed: null, aimed: null, ...before, props, plan };
    const events = props.events === before?.props.events ? [] : props.events;
    if (events.length > 0 || JSON.stringify(frame) !== JSON.stringify(this.latest)) {
      const stages = stagesOf(this.latest, events, frame, props.viewer);
      const skips = this.queue.length > 3 * BACKLOG;
      if (events.length === 0 || skips || stages[0]?.cut) this.interrupt();
      this.queue.push(...(skips ? [still(frame)] : stages));
      this.latest = frame;
      if (this.timer === undefined) {
        this.step();
        return;
      }
    }
    const resized = before?.plan.width !== plan.width || before.plan.height !== plan.height;
    this.arrange(0, resized);
  }

  point(card: Card | null): void {
    if (!this.scene) return;
    this.scene.pointed = card;
    this.arrange();
  }

  drag(card: Card, to: Point): void {
    const piece = this.pieces.find((each) => each.slot.card === card);
    if (!piece || !this.scene) return;
    const { props, plan } = this.scene;
    this.dragged = card;
    this.scene.aimed = targetAt(to, props, plan);
    this.arrange();
    const pose = { ...piece.slot.pose, ...to, angle: 3, stand: 1, ground: plan.height, layer: 60 };
    Object.assign(piece, { pose, move: null, arc: 0, airborne: true });
    this.redraw();
  }

  drop(played: boolean): void {
    const piece = this.pieces.find((each) => each.slot.card === this.dragged);
    if (this.dragged === null || !this.scene) return;
    this.dragged = null;
    Object.assign(this.scene, { aimed: null, pointed: null });
    this.arrange();
    const start = performance.now() + (played ? DROP_WAIT : 0);
    if (piece) piece.move = { from: piece.pose, start, length: this.flight() * 0.7, flight: true };
    this.redraw();
  }

  dispose(): void {
    this.interrupt();
    cancelAnimationFrame(this.request);
  }

  private interrupt(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.queue = [];
  }

  private flight(): number {
    if (!this.scene || matchMedia("(prefers-reduced-motion: reduce)").matches) return 0;
    return FLIGHTS[this.scene.props.look.speed] * (this.queue.length > BACKLOG ? 0.5 : 1);
  }

  private step(): void {
    this.timer = undefined;
    const stage = this.queue.shift();
    if (!stage) return;
    const pace = this.flight() / FLIGHTS.normal;
    this.shown = stage.frame;
    if (stage.cut) this.pieces = [];
    const flights = this.arrange(stage.stagger * pace);
    this.onFrame(stage.frame);
    const flying = flights * stage.stagger * pace + this.flight() * stage.overlap;
    const wait = flying + stage.pause * (pace || 1);
    if (wait > 0) this.timer = setTimeout(() => this.step(), wait);
    else this.step();
  }

  private arrange(stagger = 0, atOnce = false): number {
    if (!this.scene || !this.shown) return 0;
    const slots = slotsOf(this.shown, this.scene);
    const { plan, props } = this.scene;
    const state = JSON.stringify([
      slots,
      plan,
      props.look,
      props.language,
      props.dark,
      props.trump,
    ]);
    if (state === this.painted && this.pieces.length > 0) return 0;
    this.painted = state;
    const timing = { now: performance.now(), flight: atOnce ? 0 : this.flight(), stagger };
    const { pieces, flights } = assign(this.pieces, slots, timing);
    this.pieces = pieces;
    for (const piece of pieces) {
      if (piece.slot.zone === "hand" && piece.slot.card === this.dragged) piece.move = null;
    }
    this.redraw();
    return flights;
  }

  private redraw(): void {
    this.request ||= requestAnimationFrame(() => {
      this.request = 0;
      if (!this.scene) return;
      const now = performance.now();
      for (const piece of this.pieces) advance(piece, now);
      const { look, language, dark, trump } = this.scene.props;
      const decor = { plan: this.scene.plan, look, language, dark, trump: suitOf(trump) };
      this.painter?.paint(this.pieces, decor);
      if (this.pieces.some((piece) => piece.move)) this.redraw();
    });
  }
}

// What every explorable shares: its history, link, paste box, full screen and messages.
import { Component, type ComponentChildren, type VNode } from "preact";
import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import {
  Button,
  type Explorable,
  FrameContext,
  messageOf,
  type SetState,
  type ViewProps,
} from "../kit";
import { savePicture } from "../reading/figures";
import "./frame.css";
import { fragmentAt } from "./address";
import type { Game } from "./Game";
import { push, redo, undo } from "./history";
import { boardIn } from "./keys";
import { LinkPanel, PastePanel } from "./panels";
import { checked, linkTo } from "./state";
import { usePresenting } from "./usePresenting";

interface FrameProps extends Pick<Explorable<object>, "View" | "paste"> {
  root: HTMLElement;
  game: Game<object>;
}

interface GuardProps {
  onError(error: unknown): void;
  children: ComponentChildren;
}

/** Catches a state that passes the schema but that the core refuses as it is drawn. */
class Guard extends Component<GuardProps, { failed: boolean }> {
  override componentDidCatch(error: unknown): void {
    this.setState({ failed: true });
    this.props.onError(error);
  }
  render(): ComponentChildren {
    return this.state.failed ? null : this.props.children;
  }
}

export function Frame({ root, game, View, paste }: FrameProps): VNode {
  const { history, breaks, note } = game;
  const { present } = history;
  const isOnSlide = game.prepared !== undefined;
  const controls = root.dataset.controls?.split(", ").filter(Boolean);
  const isProof = root.dataset.guided !== undefined;
  const [panel, setPanel] = useState<"paste" | "link">();
  const [isDrawerOpen, setDrawerOpen] = useState(false);
  const [drawer, setDrawer] = useState<HTMLElement | null>(null);
  const [failures, setFailures] = useState(0);
  const [presenting, togglePresenting] = usePresenting(root);
  const [, setChanges] = useState(0);
  useLayoutEffect(() => {
    const redraw = (): void => setChanges((count) => count + 1);
    game.listeners.add(redraw);
    // A view may have changed the game as it was first drawn.
    if (game.history !== history || game.note !== note) redraw();
    return () => game.listeners.delete(redraw);
  }, [game]);

  const set: SetState<object> = useCallback(
    (change, { merge, isQuiet } = {}) => {
      try {
        const keys = typeof change === "function" ? change() : change;
        // Handlers can run twice between drawings, so this is not the `present` that was drawn.
        const next = { ...game.history.present, ...keys };
        checked(game.definition, next);
        game.travel((now) => (isQuiet ? { ...now, present: next } : push(now, next, merge)));
      } catch (error) {
        game.tell({ root, text: `Nothing was changed: ${messageOf(error)}` });
      }
    },
    [game, root],
  );

  const bind: ViewProps<object>["bind"] = (key, others) => ({
    value: present[key],
    onChange: (value) => set({ ...others, [key]: value }),
  });

  function recover(error: unknown): void {
    // Drawing is tried again only if there was another state to go back to.
    if (game.recover(root, error)) setFailures((count) => count + 1);
  }

  function use(read: () => string): void {
    set(() => paste?.apply(read(), present) ?? {});
    // A proof's text, or a slide, needs the room back.
    if (!(isProof || isOnSlide) || game.note) return;
    root.focus({ preventScroll: true });
    setPanel(undefined);
    setDrawerOpen(false);
  }

  useLayoutEffect(() => {
    root.onkeydown = (event) => {
      if ((event.target as Element).matches("textarea, input[type=text]")) return;
      // With no stepper for the clicker to work, it goes through the history.
      const way = { PageDown: redo, PageUp: undo }[event.key];
      if (way && presenting) game.travel(way);
      else if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z")
        game.travel(event.shiftKey ? redo : undo);
      else return;
      event.preventDefault();
    };
    // After a click on a choice, the arrows are for the board and not for the next choice.
    root.onpointerup = ({ target }) => {
      if (!(target as Element).closest(".x-options")) return;
      setTimeout(() => (boardIn(root) ?? root).focus({ preventScroll: true }));
    };
  }, [root, presenting, game]);

  useLayoutEffect(() => {
    if (isProof) drawer?.parentElement?.scrollIntoView({ block: "nearest" });
  }, [drawer, panel]);

  const noun = paste?.noun ?? "board";
  const opener = (name: typeof panel, text: string): VNode => (
    <Button pressed={panel === name} onClick={() => setPanel(panel === name ? undefined : name)}>
      {text}
    </Button>
  );
  const save = (format: "SVG" | "PNG"): VNode => (
    <Button onClick={() => savePicture(root, format, (text) => game.tell({ root, text }))}>
      {`Save ${format}`}
    </Button>
  );
  const undoAndReset = (
    <>
      <Button disabled={history.past.length === 0} onClick={() => game.travel(undo)}>
        Undo
      </Button>
      <Button onClick={() => game.goTo(game.opening())}>Reset</Button>
    </>
  );
  const toolbar = isOnSlide ? (
    <div class="x-toolbar">
      {(game.isPlayedOn() || note) && undoAndReset}
      {controls?.includes("Paste") && opener("paste", `Paste ${noun}`)}
    </div>
  ) : (
    <div class="x-toolbar">
      {undoAndReset}
      <span class="x-spacer" />
      <Button onClick={togglePresenting}>{presenting ? "Leave full screen" : "Full screen"}</Button>
      <Button expanded={isDrawerOpen} onClick={() => setDrawerOpen(!isDrawerOpen)}>
        More
      </Button>
    </div>
  );
  const pastePanel = panel === "paste" && paste && (
    <PastePanel noun={noun} example={paste.example} isRaw={paste.isRaw} onUse={use} />
  );
  const openDrawer = isOnSlide ? undefined : () => setDrawerOpen(true);
  // A proof has its toolbar first, so that Tab leads from its stepper to its text.
  return (
    <>
      {isProof && toolbar}
      <div class={isProof ? "x-view" : `x-view x-${game.kind}-view`}>
        <FrameContext.Provider
          value={{ breaks, drawer: drawer ?? undefined, openDrawer, controls }}
        >
          <Guard key={failures} onError={recover}>
            <View state={present} set={set} bind={bind} />
          </Guard>
        </FrameContext.Provider>
      </div>
      <div class="x-message" role="alert">
        {note?.root === root && note.text}
      </div>
      {!isProof && toolbar}
      {isOnSlide && pastePanel && <div class="x-more">{pastePanel}</div>}
      {isDrawerOpen && (
        <div class="x-more">
          <div ref={setDrawer} />
          <div class="x-row">
            <Button disabled={history.future.length === 0} onClick={() => game.travel(redo)}>
              Redo
            </Button>
            {paste && opener("paste", `Paste ${noun}`)}
            {opener("link", "Link")}
            {save("SVG")}
            {save("PNG")}
          </div>
          {pastePanel}
          {panel === "link" && <LinkPanel link={linkTo(fragmentAt(game, root))} />}
        </div>
      )}
    </>
  );
}

// The editor of one listing, which takes the printed code's place when it is first wanted.
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Editor, Settings } from "./editor";
import { load } from "./load";

interface Handle {
  host: RefObject<HTMLDivElement | null>;
  isOpen: boolean;
  /** Gives nothing if its script cannot be loaded. */
  open(): Promise<Editor | undefined>;
  /** Opens it with the focus at a place, and with other code if that is given. */
  edit(place: number, code?: string): Promise<void>;
}

export function useEditor(
  settings: Omit<Settings, "parent">,
  onFailure: () => void,
  loadScript = () => load("fifteenEditor"),
): Handle {
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor>(null);
  const [isOpen, setOpen] = useState(false);
  const latest = useRef(settings);
  latest.current = settings;

  async function open(): Promise<Editor | undefined> {
    const script = await loadScript().catch(onFailure);
    if (!script || !host.current) return undefined;
    editor.current ??= script.openEditor({
      ...latest.current,
      parent: host.current,
      onRun: () => latest.current.onRun(),
    });
    setOpen(true);
    return editor.current;
  }

  async function edit(place: number, code?: string): Promise<void> {
    const opened = await open();
    if (code !== undefined) opened?.replace(code);
    // With the focus there, Ctrl+Z brings back what was replaced.
    opened?.focus(place);
  }

  // The code may have been changed in another tab, or by loading a file.
  useLayoutEffect(() => {
    if (editor.current && editor.current.code() !== settings.code)
      editor.current.replace(settings.code);
  }, [settings.code]);
  useEffect(() => () => editor.current?.close(), []);
  return { host, isOpen, open, edit };
}

export function useClickToEdit(printed: HTMLElement, edit: Handle["edit"]): void {
  useEffect(() => {
    printed.addEventListener("click", () => {
      const place = clickedAt(printed);
      if (place !== undefined) edit(place);
    });
  }, []);
}

/** How far into the printed code the reader has clicked, unless they are selecting it to copy. */
function clickedAt(printed: HTMLElement): number | undefined {
  const selection = getSelection();
  if (!selection?.anchorNode || !printed.contains(selection.anchorNode)) return 0;
  if (!selection.isCollapsed) return undefined;
  const before = document.createRange();
  before.setStart(printed, 0);
  before.setEnd(selection.anchorNode, selection.anchorOffset);
  return before.toString().length;
}

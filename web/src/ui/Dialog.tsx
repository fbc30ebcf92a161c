import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { NoticeList } from "../app/Notices";
import { openSheet } from "../app/route";
import { useBack } from "../app/telegram";
import { t } from "../app/text";
import { Button, IconButton } from "./Button";

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal sheet, open for as long as it is drawn. */
export function Dialog({ title, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const close = useRef(onClose);
  close.current = onClose;
  useBack(onClose);
  useLayoutEffect(() => openSheet(() => close.current()), []);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it, rather than only removing it, gives the focus back.
    return () => element?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard has Escape, which is `cancel`.
    <dialog
      ref={dialog}
      class="sheet"
      aria-label={title}
      onCancel={onClose}
      onClick={(event) => event.target === dialog.current && onClose()}
    >
      <div class="stack">
        <div class="sheet-head">
          <h2>{title}</h2>
          <IconButton icon="close" label={t("web-close")} id="close" onPress={onClose} />
        </div>
        {children}
      </div>
      <NoticeList />
    </dialog>
  );
}

interface ConfirmProps {
  title: string;
  text: string;
  action: string;
  onConfirm: () => Promise<unknown>;
  onClose: () => void;
}

export function Confirm({ title, text, action, onConfirm, onClose }: ConfirmProps) {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{text}</p>
      <div class="buttons">
        <Button onPress={onClose}>{t("web-cancel")}</Button>
        <Button kind="danger" id="confirm" onPress={() => onConfirm().finally(onClose)}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}

import { signal } from "@preact/signals";

const SHOWN_MS = 4000;

export const toast = signal<string | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

export function showToast(text: string): void {
  toast.value = text;
  clearTimeout(timer);
  timer = setTimeout(() => {
    toast.value = null;
  }, SHOWN_MS);
}

export const showError = (error: unknown) =>
  showToast(error instanceof Error ? error.message : String(error));

/** Web storage, which a browser may refuse to a framed or private page. Then nothing is kept. */
function safeStorage(storage: () => Storage) {
  return {
    get(key: string): string | null {
      try {
        return storage().getItem(`durak-${key}`);
      } catch {
        return null;
      }
    },
    set(key: string, value: string): void {
      try {
        storage().setItem(`durak-${key}`, value);
      } catch {
        // The session then lasts as long as the page.
      }
    },
  };
}

export const browserStorage = safeStorage(() => localStorage);
export const tabStorage = safeStorage(() => sessionStorage);

import { signal } from "@preact/signals";
import {
  createPostEvent,
  on,
  retrieveLaunchParams,
  retrieveRawInitData,
  type SafeAreaInsets,
  supports,
} from "@tma.js/bridge";
import type { TelegramApp } from "./telegram";

function isDark(colour: string | undefined): boolean | null {
  if (!colour) return null;
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) =>
    Number.parseInt(colour.slice(at, at + 2), 16),
  );
  return 0.299 * red + 0.587 * green + 0.114 * blue < 128;
}

const setInsets = (name: string) => (insets: SafeAreaInsets) => {
  for (const side of ["top", "bottom"] as const) {
    document.documentElement.style.setProperty(`--${name}-${side}`, `${insets[side]}px`);
  }
};

function launch() {
  try {
    return { params: retrieveLaunchParams(), initData: retrieveRawInitData() };
  } catch {
    return null;
  }
}

/** Null if the launch parameters make no sense. */
export function connect(): TelegramApp | null {
  const { params, initData } = launch() ?? {};
  if (!params || !initData) return null;
  const strictPost = createPostEvent(params.tgWebAppVersion, () => undefined);
  // A Mini App's address can be opened in a plain browser, where nobody listens.
  const post = ((...event: Parameters<typeof strictPost>) => {
    try {
      strictPost(...event);
    } catch {}
  }) as typeof strictPost;

  const dark = signal(isDark(params.tgWebAppThemeParams.bg_color));
  const minimised = signal(false);
  const mayWrite = signal(false);
  let goBack: (() => void) | null = null;
  on("theme_changed", (event) => {
    dark.value = isDark(event.theme_params.bg_color);
  });
  on("visibility_changed", (event) => {
    minimised.value = !event.is_visible;
  });
  on("write_access_requested", (event) => {
    mayWrite.value = event.status === "allowed";
  });
  on("back_button_pressed", () => goBack?.());
  on("safe_area_changed", setInsets("device"));
  on("content_safe_area_changed", setInsets("telegram"));
  post("web_app_ready");
  post("web_app_expand");
  post("web_app_request_theme");
  post("web_app_request_safe_area");
  post("web_app_request_content_safe_area");
  // Dragging a card down must not close the app.
  post("web_app_setup_swipe_behavior", { allow_vertical_swipe: false });

  return {
    initData,
    start: params.tgWebAppStartParam ?? new URLSearchParams(initData).get("start_param"),
    dark,
    minimised,
    mayWrite,
    paint(color) {
      post("web_app_set_header_color", { color });
      post("web_app_set_background_color", { color });
    },
    vibrate(kind) {
      const event = "web_app_trigger_haptic_feedback";
      if (kind === "pick") post(event, { type: "selection_change" });
      else if (kind === "turn") post(event, { type: "impact", impact_style: "medium" });
      else post(event, { type: "notification", notification_type: kind });
    },
    back(action) {
      goBack = action;
      post("web_app_setup_back_button", { is_visible: action !== null });
    },
    askToWrite() {
      post("web_app_request_write_access");
    },
    open(link) {
      const { pathname, search } = new URL(link);
      post("web_app_open_tg_link", { path_full: pathname + search });
    },
    download(url, name) {
      const event = "web_app_request_file_download";
      const saves = supports(event, params.tgWebAppVersion) && url.startsWith("https:");
      if (saves) post(event, { url, file_name: name });
      // An older app can still hand the address to a browser.
      else post("web_app_open_link", { url });
    },
    close() {
      post("web_app_close");
    },
  };
}

import { signal } from "@preact/signals";
import { settings } from "../app/settings";

/** This device has no 3D. The choice stays saved for the player's others. */
export const without3d = signal(false);

export const look = () =>
  without3d.value ? { ...settings.value, view: "2d" as const } : settings.value;

import { t } from "../app/text";
import type { GameKindInfo, WishInfo } from "../net/api.gen";
import { me } from "../net/session";
import { variantLabel, variantName } from "../tables/options";
import { Ticks } from "../ui/fields";

export const only = (game: GameKindInfo): WishInfo => ({
  variants: [game.variant],
  seats: [game.seats],
});

/** Two seats go without saying. */
export function wishLine(wish: WishInfo): string {
  const games = wish.variants.map(variantName).join(", ");
  const seats = wish.seats.join(", ");
  return seats === "2" ? games : t("web-search-for", { games, seats });
}

interface FormProps {
  wish: WishInfo;
  seatChoices: readonly number[];
  onChange: (wish: WishInfo) => void;
}

export function WishForm({ wish, seatChoices, onChange }: FormProps) {
  return (
    <section class="panel stack">
      <Ticks
        name="search-variant"
        legend={t("web-search-games")}
        values={me().choices.variant as WishInfo["variants"]}
        ticked={wish.variants}
        label={variantLabel}
        onChange={(variants) => onChange({ ...wish, variants })}
      />
      <Ticks
        name="search-seats"
        legend={t("web-search-seats")}
        values={seatChoices}
        ticked={wish.seats}
        label={String}
        onChange={(seats) => onChange({ ...wish, seats })}
      />
    </section>
  );
}

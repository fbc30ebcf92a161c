import { go, useVisitState } from "../app/route";
import { useTapPause } from "../app/tapGuard";
import { t } from "../app/text";
import { call } from "../net/api";
import { type Listing, type Variant, variantValues } from "../net/api.gen";
import { Button } from "../ui/Button";
import { Options } from "../ui/fields";
import { Avatar, PagedRows, Row } from "../ui/lists";
import { useCall } from "../ui/loading";
import { Page, Panel } from "../ui/Page";
import { nameList, summary, TableRow, variantName } from "./options";
import { NoTable } from "./TableScreen";

const REFRESH_MS = 4000;
const ANY = "any";

const FILTERS = {
  variant: { values: variantValues, label: variantName },
  seats: { values: ["2", "3", "4", "5", "6"], label: String },
  clock: { values: ["on", "off"], label: (value: string) => t(`web-filter-clock-${value}`) },
};

function Joinable({ table }: { table: Listing }) {
  const join = async () => {
    await call("tables/join", { table: table.token });
    go(`/t/${table.token}`);
  };
  return (
    <Row
      id="table-row"
      lead={<Avatar name={table.names[0] ?? ""} />}
      title={nameList(table.names)}
      detail={`${table.names.length}/${table.setup.seats} · ${summary(table.setup)}`}
    >
      <Button kind="primary" id="join" onPress={join}>
        {t("web-join")}
      </Button>
    </Row>
  );
}

export function OpenTables() {
  const [show, setShow] = useVisitState("show", "lobbies");
  const [filter, setFilter] = useVisitState("filter", { variant: ANY, seats: ANY, clock: ANY });
  const [page, setPage] = useVisitState("page", 0);
  const search = {
    page,
    running: show === "games",
    variant: filter.variant === ANY ? null : (filter.variant as Variant),
    seats: filter.seats === ANY ? null : Number(filter.seats),
    clock: filter.clock === ANY ? null : filter.clock === "on",
  };
  const loaded = useCall("tables/list", search, REFRESH_MS);
  useTapPause(".rows", loaded.answer?.items.map((table) => table.token).join());
  return (
    <Page title={t("web-tables")} back="/">
      <Options
        bare
        name="show"
        legend={t("web-tables")}
        values={["lobbies", "games"]}
        value={show}
        label={(value) => t(`web-show-${value}`)}
        onChange={setShow}
      />
      <div class="filters">
        {Object.entries(FILTERS).map(([name, { values, label }]) => (
          <label key={name}>
            {t(`option-${name}`)}
            <select
              data-testid={`filter-${name}`}
              value={filter[name as keyof typeof filter]}
              onChange={(event) => setFilter({ ...filter, [name]: event.currentTarget.value })}
            >
              <option value={ANY}>{t("web-filter-any")}</option>
              {values.map((value) => (
                <option key={value} value={value}>
                  {label(value)}
                </option>
              ))}
            </select>
          </label>
        ))}
      </div>
      <Panel>
        <PagedRows loaded={loaded} onPage={setPage} empty={<NoTable text={t(`web-no-${show}`)} />}>
          {(table) => {
            const Item = table.status === "lobby" ? Joinable : TableRow;
            return <Item key={table.token} table={table} />;
          }}
        </PagedRows>
      </Panel>
    </Page>
  );
}

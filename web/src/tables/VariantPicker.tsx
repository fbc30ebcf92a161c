import { t } from "../app/text";
import { me } from "../net/session";
import { Options } from "../ui/fields";
import { variantName } from "./options";

export function VariantPicker(props: { value: string; onChange: (variant: string) => void }) {
  const field = { name: "variant", legend: t("option-variant"), label: variantName };
  return <Options bare {...field} values={me().choices.variant} {...props} />;
}

import { useState } from "preact/hooks";
import { languageName, languages, t } from "../app/text";
import { choose, me } from "../net/session";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Options } from "../ui/fields";

export function LanguagePicker({ bare, onChosen }: { bare?: boolean; onChosen?: () => void }) {
  return (
    <div class="languages">
      <Options
        name="language"
        bare={bare}
        legend={t("web-language")}
        values={languages()}
        value={me().language}
        label={languageName}
        onChange={(code) => {
          choose("language", code);
          onChosen?.();
        }}
      />
    </div>
  );
}

/** A globe and a language's code, so that it can be found without reading. */
export function LanguageButton() {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const code = me().language.toUpperCase();
  return (
    <>
      <Button
        icon="globe"
        id="language"
        label={`${t("web-language")}: ${code}`}
        onPress={() => setOpen(true)}
      >
        {code}
      </Button>
      {open && (
        <Dialog title={t("web-language")} onClose={close}>
          <LanguagePicker bare onChosen={close} />
        </Dialog>
      )}
    </>
  );
}

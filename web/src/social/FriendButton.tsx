import { t } from "../app/text";
import { call } from "../net/api";
import type { FriendAction } from "../net/api.gen";
import { Button } from "../ui/Button";

interface FriendProps {
  profile: string | null;
  action: FriendAction;
  onDone: () => void;
}

export function FriendButton({ profile, action, onDone }: FriendProps) {
  if (!profile) return null;
  return (
    <Button
      kind={action === "accept" ? "primary" : undefined}
      icon={action === "ask" ? "plus" : undefined}
      id={`friend-${action}`}
      onPress={() => call("friends/change", { profile, action }).finally(onDone)}
    >
      {t(`web-friend-${action}`)}
    </Button>
  );
}

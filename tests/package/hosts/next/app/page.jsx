import { damp } from "dampkit";
import { Figure } from "./figure";

export const dynamic = "force-dynamic";

export default function Page() {
  return (
    <>
      <h1>{damp(0, 100, 50, 1 / 30).toFixed(5)}</h1>
      <Figure />
    </>
  );
}

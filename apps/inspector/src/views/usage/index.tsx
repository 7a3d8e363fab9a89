import { Empty } from "../../components/states.tsx";

export default function UsageView() {
  return <Empty title="Usage" />;
}

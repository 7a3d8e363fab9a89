import { Empty } from "../../components/states.tsx";

export default function ActivityView() {
  return <Empty title="Activity" />;
}

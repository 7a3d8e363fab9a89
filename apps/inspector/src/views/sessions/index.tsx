import { Empty } from "../../components/states.tsx";

export default function SessionsView() {
  return <Empty title="Sessions" />;
}

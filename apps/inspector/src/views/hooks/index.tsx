import { Empty } from "../../components/states.tsx";

export default function HooksView() {
  return <Empty title="Hooks" />;
}

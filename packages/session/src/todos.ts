import type {
  TaskCreateInput,
  TaskCreateOutput,
  TaskListOutput,
  TaskUpdateInput,
  TaskUpdateOutput,
  TodoWriteInput,
} from "@anthropic-ai/claude-agent-sdk/sdk-tools.js";
import type { Todo, ToolCall } from "./types.ts";

/** The list after a successful call, or nothing if the call has no bearing on it. */
export function todosAfter(todos: readonly Todo[], call: ToolCall, output: unknown): Todo[] | undefined {
  const input: unknown = call.input;
  switch (call.name) {
    case "TodoWrite":
      return (input as Partial<TodoWriteInput>).todos;
    case "TaskCreate": {
      const task = (output as Partial<TaskCreateOutput> | undefined)?.task;
      const { activeForm } = input as TaskCreateInput;
      return task && [...todos, { id: task.id, content: task.subject, status: "pending", activeForm }];
    }
    case "TaskUpdate": {
      if ((output as TaskUpdateOutput | undefined)?.success === false) return undefined;
      const { taskId, subject, status, activeForm } = input as TaskUpdateInput;
      if (status === "deleted") return todos.filter(({ id }) => id !== taskId);
      return todos.map((todo) =>
        todo.id === taskId
          ? {
              id: taskId,
              content: subject ?? todo.content,
              status: status ?? todo.status,
              activeForm: activeForm ?? todo.activeForm,
            }
          : todo,
      );
    }
    case "TaskList": {
      const known = new Map(todos.map((todo) => [todo.id, todo]));
      const tasks = (output as Partial<TaskListOutput> | undefined)?.tasks;
      return tasks?.map(({ id, subject, status }) => ({ ...known.get(id), id, content: subject, status }));
    }
    default:
      return undefined;
  }
}

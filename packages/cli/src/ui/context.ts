/** What every route is told about this launch. */
export interface UiContext {
  /** The project in which `kit ui` was started. */
  projectDir: string;
}

import type { BaseHookInput } from "../base.ts";
import type { Blockable, Reply, Specific } from "../reply.ts";

/** A settings file or a skill changed while the session was running. */
export type ConfigChangeHookInput = BaseHookInput & {
  hook_event_name: "ConfigChange";
  source: "user_settings" | "project_settings" | "local_settings" | "policy_settings" | "skills";
  file_path?: string;
};

/** Blocking keeps the session from adopting the change. The file on disk stays changed. */
export type ConfigChangeHookOutput = Reply<Blockable>;

/** A `CLAUDE.md` or a rules file was read into the context. */
export type InstructionsLoadedHookInput = BaseHookInput & {
  hook_event_name: "InstructionsLoaded";
  file_path: string;
  memory_type: "User" | "Project" | "Local" | "Managed";
  load_reason: "session_start" | "nested_traversal" | "path_glob_match" | "include" | "compact";
  /** The paths that the rules apply to. */
  globs?: string[];
  /** The file whose use brought the instructions in. */
  trigger_file_path?: string;
  /** The instructions that include these. */
  parent_file_path?: string;
};

/** The file is loaded whatever the reply. */
export type InstructionsLoadedHookOutput = Reply;

type Watch = {
  /** Files whose changes should fire FileChanged. */
  watchPaths?: string[];
};

/** The agent moved to another folder. Later hooks start there too. */
export type CwdChangedHookInput = BaseHookInput & { hook_event_name: "CwdChanged"; old_cwd: string; new_cwd: string };

/** Chooses what to watch from the new folder. */
export type CwdChangedHookOutput = Reply<Specific<"CwdChanged", Watch>>;

/** A watched file changed, by anyone's hand. Only files named in the matcher or in `watchPaths` are watched. */
export type FileChangedHookInput = BaseHookInput & {
  hook_event_name: "FileChanged";
  file_path: string;
  event: "change" | "add" | "unlink";
};

/** Chooses what to watch from now on. */
export type FileChangedHookOutput = Reply<Specific<"FileChanged", Watch>>;

/** The agent was given another folder to work in, by `/add-dir` or by an SDK host. */
export type DirectoryAddedHookInput = BaseHookInput & {
  hook_event_name: "DirectoryAdded";
  directory: string;
  source: "slash_command" | "register_repo_root";
};

/** The folder is added whatever the reply. */
export type DirectoryAddedHookOutput = Reply;

/** A worktree is needed. A hook on this event takes over from git, and must create the folder itself. */
export type WorktreeCreateHookInput = BaseHookInput & { hook_event_name: "WorktreeCreate"; name: string };

/** Where the worktree is. A command that Claude Code runs directly prints the bare path rather than this object. */
export type WorktreeCreateHookOutput = Reply<Specific<"WorktreeCreate", { worktreePath: string }>>;

/** A worktree is to be removed: the time to undo what a WorktreeCreate hook made. */
export type WorktreeRemoveHookInput = BaseHookInput & { hook_event_name: "WorktreeRemove"; worktree_path: string };

/** There is nothing to decide. */
export type WorktreeRemoveHookOutput = Reply;

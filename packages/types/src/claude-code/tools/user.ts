import type { EffortLevel } from "./agents.ts";

/** A multiple-choice question, with two to four options. */
export type UserQuestion = {
  question: string;
  header: string;
  options: { label: string; description: string; preview?: string }[];
  multiSelect: boolean;
};

type Annotation = { preview?: string; notes?: string };

/** Arguments of `AskUserQuestion`. */
export type AskUserQuestionInput = {
  questions: UserQuestion[];
  /** Keyed by the text of the question. The model leaves it out; answering the permission request fills it in. */
  answers?: Record<string, string>;
  annotations?: Record<string, Annotation>;
  metadata?: { source?: string };
};

/** The user's answers, keyed by the text of the question. */
export type AskUserQuestionResponse = {
  questions: UserQuestion[];
  answers: Record<string, string>;
  response?: string;
  annotations?: Record<string, Annotation & { unanswered?: "skipped" | "replied_in_chat" | "dismissed" }>;
  afkTimeoutMs?: number;
};

/** Arguments of `PushNotification`. */
export type PushNotificationInput = { message: string; status?: "proactive" };

/** Whether and how the notification went out. */
export type PushNotificationResponse = {
  message: string;
  pushSent?: boolean;
  localSent?: boolean;
  disabledReason?: "config_off" | "user_present" | "no_transport";
  sentAt?: string;
};

/** The notifications that were waiting for the agent. */
export type ReadNotificationsResponse = {
  notifications: { notification_id: string; origin: string; content: string; queued_at: string; arrived_at?: string }[];
  remaining: number;
  read_at?: string;
};

type Finding = {
  file: string;
  line?: number;
  branch?: string;
  summary: string;
  short_summary?: string;
  failure_scenario: string;
  category?: string;
  severity?: "important" | "pre_existing" | "nit";
  verdict?: "CONFIRMED" | "PLAUSIBLE";
  outcome?: "fixed" | "skipped" | "no_change_needed";
};

/** Arguments of `ReportFindings`: the results of a code review. */
export type ReportFindingsInput = { level?: EffortLevel; findings: Finding[] };

/** The findings as they were recorded. */
export type ReportFindingsResponse = ReportFindingsInput & { count: number };

/** Arguments of `propose_skills`. */
export type ProposeSkillsInput = {
  proposals: {
    name: string;
    kind: "new" | "improvement";
    description: string;
    target?: string;
    evidence?: string[];
    edits?: { old_string: string; new_string: string }[];
    skillMd?: string;
  }[];
};

/** How many skills were proposed. */
export type ProposeSkillsResponse = { proposalCount: number };

/** Arguments of `OfferChromeSetup`. */
export type OfferChromeSetupInput = { reason?: string };

/** What came of the offer. */
export type OfferChromeSetupResponse = { outcome: "connected" | "not_now" | "no_attempt_yet" };

/** The role that the user picked, if any. */
export type ShowOnboardingRolePickerResponse = { role?: string; dismissed?: boolean };

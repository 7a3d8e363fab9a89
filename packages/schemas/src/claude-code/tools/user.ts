import { z } from "zod";
import { anyObject, open } from "../../building.ts";
import { effortLevel, exactTools, type ToolSchemas } from "./common.ts";

const userQuestion = open({
  question: z.string(),
  header: z.string(),
  options: z.array(open({ label: z.string(), description: z.string(), preview: z.string().optional() })),
  multiSelect: z.boolean(),
});

const annotationFields = { preview: z.string().optional(), notes: z.string().optional() };

const askUserQuestionInput = open({
  questions: z.array(userQuestion),
  answers: z.record(z.string(), z.string()).optional(),
  annotations: z.record(z.string(), open(annotationFields)).optional(),
  metadata: open({ source: z.string().optional() }).optional(),
});

const askUserQuestionResponse = open({
  questions: z.array(userQuestion),
  answers: z.record(z.string(), z.string()),
  response: z.string().optional(),
  annotations: z
    .record(
      z.string(),
      open({ ...annotationFields, unanswered: z.enum(["skipped", "replied_in_chat", "dismissed"]).optional() }),
    )
    .optional(),
  afkTimeoutMs: z.number().optional(),
});

const proposeSkillsInput = open({
  proposals: z.array(
    open({
      name: z.string(),
      kind: z.enum(["new", "improvement"]),
      description: z.string(),
      target: z.string().optional(),
      evidence: z.array(z.string()).optional(),
      edits: z.array(open({ old_string: z.string(), new_string: z.string() })).optional(),
      skillMd: z.string().optional(),
    }),
  ),
});

const pushNotificationResponse = open({
  message: z.string(),
  pushSent: z.boolean().optional(),
  localSent: z.boolean().optional(),
  disabledReason: z.enum(["config_off", "user_present", "no_transport"]).optional(),
  sentAt: z.string().optional(),
});

const readNotificationsResponse = open({
  notifications: z.array(
    open({
      notification_id: z.string(),
      origin: z.string(),
      content: z.string(),
      queued_at: z.string(),
      arrived_at: z.string().optional(),
    }),
  ),
  remaining: z.number(),
  read_at: z.string().optional(),
});

const finding = open({
  file: z.string(),
  line: z.number().optional(),
  branch: z.string().optional(),
  summary: z.string(),
  short_summary: z.string().optional(),
  failure_scenario: z.string(),
  category: z.string().optional(),
  severity: z.enum(["important", "pre_existing", "nit"]).optional(),
  verdict: z.enum(["CONFIRMED", "PLAUSIBLE"]).optional(),
  outcome: z.enum(["fixed", "skipped", "no_change_needed"]).optional(),
});

const reportFindingsInputFields = { level: effortLevel.optional(), findings: z.array(finding) };

export const userTools: ToolSchemas<
  | "AskUserQuestion"
  | "OfferChromeSetup"
  | "propose_skills"
  | "PushNotification"
  | "ReadNotifications"
  | "ReportFindings"
  | "ShowOnboardingRolePicker"
> = exactTools({
  AskUserQuestion: { input: askUserQuestionInput, response: askUserQuestionResponse },
  OfferChromeSetup: {
    input: open({ reason: z.string().optional() }),
    response: open({ outcome: z.enum(["connected", "not_now", "no_attempt_yet"]) }),
  },
  propose_skills: { input: proposeSkillsInput, response: open({ proposalCount: z.number() }) },
  PushNotification: {
    input: open({ message: z.string(), status: z.literal("proactive").optional() }),
    response: pushNotificationResponse,
  },
  ReadNotifications: { input: anyObject, response: readNotificationsResponse },
  ReportFindings: {
    input: open(reportFindingsInputFields),
    response: open({ ...reportFindingsInputFields, count: z.number() }),
  },
  ShowOnboardingRolePicker: {
    input: anyObject,
    response: open({ role: z.string().optional(), dismissed: z.boolean().optional() }),
  },
});

import {
  commandPattern,
  matchesCommand,
  queryLoss,
  quoteCommand,
  remoteCommands,
  SHELL_TOOLS,
  type ShellCommand,
  shellCommands,
  subcommands,
  toolCommand,
} from "@kit/effects";
import { ask, defineHook, option } from "@kit/runtime";

// By program, the patterns for `matchesCommand` that destroy, between commas. `**` alone is any use of the program.
const DESTROYS: Record<string, string> = {
  // Databases and queues. What their clients are told to run is judged by `queryLoss`.
  dropdb: "**",
  dropuser: "**",
  pg_dropcluster: "**",
  pg_resetwal: "!-n",
  pg_restore: "-c|--clean -d|--dbname",
  mysqladmin: "** drop",
  mongorestore: "--drop",
  mongoimport: "--drop",
  "sqlite-utils": "drop-table",
  influx: "delete, bucket|org delete",
  etcdctl: "del --prefix|--from-key",
  nodetool: "decommission|removenode|assassinate|clearsnapshot",
  "kafka-topics": "--delete",
  "kafka-consumer-groups": "--delete|--delete-offsets, --reset-offsets --execute",
  "kafka-delete-records": "**",
  rpk: "topic|group delete|trim-prefix",
  rabbitmqctl: "reset|force_reset|purge_queue|delete_queue|delete_vhost",
  rabbitmqadmin: "delete|purge",
  nats: "stream|kv|object rm|purge, kv del -f|--force",
  celery: "purge",
  vault: "kv destroy, kv metadata delete, secrets|auth disable, delete",
  consul: "kv delete -recurse",

  // Migration tools
  prisma: "migrate reset, db push --accept-data-loss|--force-reset",
  "drizzle-kit": "drop, push* --force",
  knex: "migrate:rollback|migrate:down",
  sequelize: "db:drop|db:migrate:undo*|db:seed:undo*",
  typeorm: "schema:drop|migration:revert",
  "mikro-orm": "migration:fresh|migration:down, schema:drop|schema:fresh -r|--run",
  ace: "db:wipe|db:truncate|migration:fresh|migration:refresh|migration:reset|migration:rollback",
  rails: `** db:drop*|db:reset*|db:purge*|db:rollback*|db:truncate_all|db:seed:replant|db:schema:load*|db:structure:load,
    ** db:migrate:reset|db:migrate:down*|db:migrate:redo*, db:migrate VERSION=0`,
  "manage.py": "flush|reset_db|reset_schema, migrate * zero !--plan|--fake",
  alembic: "downgrade !--sql",
  flask: "db downgrade !--sql",
  artisan: "db:wipe|migrate:fresh|migrate:refresh|migrate:reset|migrate:rollback",
  console: "doctrine:database:drop|d:d:d, doctrine:schema:drop -f|--force, doctrine:fixtures:load !--append",
  wp: "db drop|reset|clean, site empty|delete",
  drush: "sql-drop|sql:drop",
  mix: "** ecto.drop*|ecto.reset*|ecto.rollback*, hex.publish --revert",
  dotnet: "ef database drop, ef database update 0, nuget delete",
  flyway: "** clean|undo",
  liquibase: "dropAll|drop-all|rollback|rollbackCount|rollback-count|rollbackToDate|rollback-to-date",
  mvn: "** flyway:clean|liquibase:dropAll|liquibase:rollback",
  gradle: "** *flywayClean|dropAll",
  migrate: "drop|down",
  goose: "** reset|down|down-to|redo",
  dbmate: "drop|down|rollback",
  atlas: "schema clean, schema apply --auto-approve, migrate down, clusters|projects delete",
  diesel: "database reset|drop, migration revert|redo",
  sqlx: "database|db drop|reset, migrate revert",
  cargo: "yank !--undo, sqlx database drop|reset, sqlx migrate revert",

  // Containers and clusters
  docker: `volume rm|remove|prune, system prune --volumes, system reset, compose down|rm -v|--volumes,
    rm -v|--volumes, container rm -v|--volumes, stack|service|secret|machine rm|remove`,
  "docker-compose": "down|rm -v|--volumes",
  kubectl: "delete, drain, apply --prune, replace --force",
  helm: "uninstall|delete|del|un",
  helmfile: "destroy|delete",
  skaffold: "delete",
  velero: "backup delete, delete",
  kubeadm: "reset",
  argocd: "app|appset|proj delete",
  flux: "uninstall|delete",
  kind: "delete",
  minikube: "delete",
  k3d: "cluster delete",
  eksctl: "delete",
  kops: "delete -y|--yes",

  // Infrastructure as code
  terraform: `destroy, apply -auto-approve|-destroy|--non-interactive, apply *plan|*.out|*plan.bin, state rm|push, workspace delete,
    run-all|run|stack destroy, run-all|run apply -auto-approve|--non-interactive|--terragrunt-non-interactive, destroy-all`,
  pulumi: "destroy|down, up|update -y|--yes|-f|--skip-preview, stack rm, state delete",
  cdk: "destroy",
  cdktf: "destroy, deploy --auto-approve",
  serverless: "remove",
  sst: "remove",
  sam: "delete",
  vagrant: "destroy",

  // Clouds and object stores
  aws: `* delete-*|terminate-*|purge-*|batch-delete-*|deregister-*|schedule-key-deletion|close-account,
    s3 rm|rb, s3 sync --delete`,
  gcloud: "** delete|destroy|purge|bulk-delete, ** storage rm, ** storage rsync --delete-unmatched-destination-objects",
  gsutil: "rm|rb, rsync -d !-n",
  bq: "rm|truncate, load|query --replace",
  az: "** delete|delete-batch|purge, storage remove, deployment * create --mode=Complete",
  azd: "down",
  azcopy: "rm|remove, sync --delete-destination=true",
  doctl: "** delete|rm",
  hcloud: "* delete",
  s3cmd: "rm|del|rb, sync --delete-removed",
  mc: "rm|rb, mirror --remove",
  rclone: "delete|deletefile|purge|sync !-n",

  // Forges, hosts and registries
  gh: `repo|release|issue|gist|secret|variable|project|run|label|codespace|ssh-key|gpg-key delete|delete-asset|remove,
    api graphql *mutation*deleteRef*|*mutation*deleteIssue*|*mutation*deleteProject*,
    repo deploy-key delete, api -X=DELETE|-X=delete|--method=DELETE|--method=delete`,
  glab: "repo|release|issue|variable delete, api -X=DELETE|--method=DELETE",
  fly: "destroy, * destroy|delete, volumes|volume|vol|machine|machines|apps rm|remove",
  heroku:
    "apps|addons destroy, pg reset, destroy|*:destroy|pg:reset|pg:backups:restore|pg:backups:delete|pg:copy|addons:remove|apps:delete",
  vercel: "rm|remove, project|projects|domains|dns|env rm|remove",
  netlify: "sites:delete|blobs:delete",
  railway: "delete|down, volume|environment|service|project delete",
  wrangler: "delete, kv:* delete, d1|r2|kv|pages|queues|vectorize|hyperdrive|secret ** delete",
  firebase: "*:delete|database:remove|hosting:disable|functions:secrets:destroy",
  supabase: "db reset, migration down, projects|branches|functions delete, storage rm, stop --no-backup",
  amplify: "delete, env remove",
  pscale: "database|branch delete",
  neonctl: "projects|branches|databases delete, branches reset",
  turso: "db|group destroy",
  npm: "unpublish, owner rm|remove",
  gem: "yank",
  nuget: "delete",
  pod: "trunk delete",
};

/** What fits a pattern above, but loses nothing that matters. */
const HARMLESS: Record<string, string> = {
  goose: "** create",
  rails: "-T|-D|--tasks|--describe",
  aws: "sqs delete-message*, * delete-tags",
  gcloud: "config|components|topic|search-help, ** describe|deploy|create|call|read delete",
  az: "config|extension|find",
};

const SAME_AS: Record<string, string> = {
  "mariadb-admin": "mysqladmin",
  "sequelize-cli": "sequelize",
  "typeorm-ts-node-commonjs": "typeorm",
  "typeorm-ts-node-esm": "typeorm",
  rake: "rails",
  "django-admin": "manage.py",
  django: "manage.py",
  symfony: "console",
  mvnw: "mvn",
  gradlew: "gradle",
  podman: "docker",
  nerdctl: "docker",
  "podman-compose": "docker-compose",
  sail: "docker-compose",
  k: "kubectl",
  oc: "kubectl",
  tofu: "terraform",
  terragrunt: "terraform",
  "aws-cdk": "cdk",
  sls: "serverless",
  flyctl: "fly",
  "netlify-cli": "netlify",
  "firebase-tools": "firebase",
  neon: "neonctl",
  pnpm: "npm",
};

const REHEARSAL =
  /^--?(?:help|usage|dry[-_]?run|pretend|preview-only|what-if|validate-only|generate-cli-skeleton)(?:$|=(?!false|none))/i;

export default defineHook({
  description: "Asks before a command destroys a database, a volume, a cluster or anything in the cloud",
  on: ["PreToolUse", "PreSkillShellCommand"],
  tools: SHELL_TOOLS,
  accepts: { except: (given) => option.strings([])(given).map(commandPattern) },
  run(event, { options }) {
    const isExempt = (command: ShellCommand) =>
      options.except.some(
        (pattern) => matchesCommand(command, pattern) || matchesCommand(toolCommand(command), pattern),
      );
    const local = shellCommands(event);
    const line = local.flatMap((command) => (isExempt(command) ? [] : [command, ...remoteCommands(command)]));

    for (const command of line) {
      for (const form of new Set([command, toolOf(command)])) {
        const query = queryLoss(form, line);
        if (!(query || destroys(form)) || onlyRehearses(form) || isExempt(command)) continue;
        const harm = query ? `runs ${query}, which destroys data` : "can destroy data or infrastructure";
        return ask(`${quoteCommand(command)} ${harm}. That may not be possible to undo.`);
      }
    }
  },
});

function destroys(command: ShellCommand): boolean {
  const { program = "" } = command;
  // Kafka's programs come with and without `.sh`.
  const name =
    SAME_AS[program] ?? (program.endsWith(".sh") && program.startsWith("kafka") ? program.slice(0, -3) : program);
  const isIn = (table: Record<string, string>) =>
    Object.hasOwn(table, name) &&
    table[name]?.split(",").some((words) => matchesCommand(command, `${program} ${words}`));
  if (name === "kubectl" && onlyRestartsPods(command)) return false;
  // An answer that is piped in skips the question as `-auto-approve` does.
  const confirmed = name === "terraform" && command.input.length > 0 && matchesCommand(command, `${program} apply`);
  return confirmed || Boolean(isIn(DESTROYS) && !isIn(HARMLESS));
}

/** A pod's controller makes it again, so deleting one by name is how it is restarted. */
function onlyRestartsPods(command: ShellCommand): boolean {
  const [verb, ...targets] = subcommands(command, ["--grace-period", "--timeout"]);
  const named = /^(?:po(?:ds?)?(?: [\w.-]+)+|(?:pods?\/[\w.-]+(?: |$))+)$/.test(targets.join(" "));
  return verb === "delete" && named && !command.hasFlag("--all", "-l", "--selector", "--field-selector");
}

/** The command as the tool that it runs. `$KUBECTL` is taken to be what its name says. */
function toolOf(command: ShellCommand): ShellCommand {
  if (command.unknown !== "program") return toolCommand(command);
  return { ...command, program: /[a-z]+/.exec(command.name.text.toLowerCase())?.[0] };
}

function onlyRehearses({ args }: ShellCommand): boolean {
  // Before other words, `-h` names a host.
  const [before = "", last = ""] = ["", "", ...args].slice(-2);
  const asksForHelp =
    args[0] === "help" || ["-h", "-?", "--version"].includes(last) || (last === "help" && before[0] !== "-");
  return asksForHelp || args.some((arg) => REHEARSAL.test(arg));
}

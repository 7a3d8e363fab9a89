// The words that are harmless by name. The lists are plain strings, which cost nothing to set up on the hook path.

/** What stands for anything that was left out. */
export const MARK = "…";

export function isIn(list: string, word: string): boolean {
  return list.includes(` ${word} `) && !word.includes(" ");
}

/** Programs that take files, and have no flag that takes a secret. */
export const FILE_PROGRAMS =
  " rm rmdir mv cp ls cd mkdir touch ln cat chmod chown chgrp du df wc head tail tee sort uniq diff stat tree find \
shred truncate rimraf pushd source ps netstat ss lsof uname set kill pkill killall ";

export const SHELLS = " sh bash zsh dash ksh fish su ssh pwsh powershell powershell.exe cmd.exe ";

/** Programs and keywords that run the command after their own arguments. */
export const WRAPPERS =
  " sudo doas env xargs nohup time timeout nice ionice stdbuf setsid flock exec eval command builtin watch sshpass \
cross-env npx pnpx bunx uvx which if then elif else while until do { ! ";

/** Programs whose arguments may be `NAME=value`. */
export const ASSIGNERS = " export declare local readonly typeset make dd ";

/** Other common programs. They are recognised without a look at the disk, even if they are not on kit's PATH. */
export const PROGRAMS =
  " echo printf read test [ [[ } . : true false exit return break continue unset alias trap wait popd pwd for done fi \
case esac function sleep grep rg sed awk cut tr jq curl wget tar zip unzip rsync scp node python python3 ruby perl java \
tsc tsx vitest jest pytest eslint prettier ruff psql mysql mysqldump mongosh sqlite3 dropdb openssl gpg base64 mkfs \
apply_patch iex iwr irm del rd ";

/** Programs with subcommands. Those in the first list take one, those in the second up to two in a row, and so on. */
export const SUBCOMMAND_DEPTHS: readonly string[] = [
  " make just cargo pip pip3 apt apt-get brew systemctl redis-cli gradle mvn deno turbo vite next claude codex kit ",
  " git gh glab npm pnpm yarn bun uv poetry go kubectl helm terraform tofu pulumi aws vault heroku vercel netlify fly \
flyctl wrangler supabase firebase prisma rails bundle gem composer dotnet twine docker-compose ",
  " docker podman az ",
  " gcloud ",
];

/** A word counts only where a subcommand can stand. It may be a plural, or several of these joined by `-` or `:`. */
export const SUBCOMMANDS =
  " access account add all am api app apply attach audit auth bisect blame branch bucket build cache cancel cat check \
checkout cherry ci clean clear clippy clone close cluster comment commit compose compute config configmap configure \
container context continue coverage cp create db del delete deploy deployment deprecate describe destroy dev diff \
disable dlx doctor down download drain drop dynamodb e2e ec2 edit eks enable env exec expire export fetch file filter \
fix flushall flushdb fmt force format function gc generate get grep group iam image import info init inspect install \
instance i issue job key kill kv lambda link lint list lock log login logout ls merge migrate mod mv namespace network \
new node object outdated pack parse patch pick plan pod pop pr preview project prune ps publish pull purge push put \
rb rds read rebase ref reflog release reload remote remove rename repo reset restart restore rev revert review rm rmi \
rollback rollout run s3 s3api save scale secret secretsmanager seed serve service set show sql ssm stack start stash \
state status stop storage submodule svc switch sync system table tag terminate test tidy token tool typecheck undo \
uninstall unit unlock unpublish unset up update upgrade upload url use variable version vet view vm volume watch \
whoami workflow workspace worktree write ";

/** What follows one of these is a value, whatever it looks like. */
export const LAST_SUBCOMMANDS = " login set put add ";

/** Flags that take no value where they stand before a subcommand. */
export const LEADING_SWITCHES = " -r -g -y -q --no-pager --recursive --global --silent --quiet --yes ";

/** Long flags with one dash, which would otherwise be read as a letter with a value attached. */
export const ONE_DASH_FLAGS =
  " -name -iname -path -type -delete -exec -execdir -ok -maxdepth -mindepth -mtime -newer -size -empty -not -prune \
-print -print0 -auto-approve -chdir -target -var -destroy -force -recurse -command -noprofile -version -race ";

/** By program, the letters that take no value, so that what follows one in the same word is a flag too. */
export const SWITCH_LETTERS: readonly (readonly [programs: string, letters: string])[] = [
  [" git ", "adDfinpqrsuvxX"],
  [" grep rg ", "cEFhHiIlLnoPqrRsvwx"],
  [" curl ", "fiIkLOsSv"],
  [" wget sed ", "Enqr"],
  [" tar ", "cjJtvxz"],
  [" rsync scp ", "ahnPqrvz"],
  [" docker podman kubectl ", "adiqt"],
  [SHELLS, "eux"],
  [" sh bash zsh ", "il"],
];

/** Names of files and folders that say nothing of their owner, whether or not they exist. */
export const USUAL_FILES =
  " node_modules dist build out target coverage src lib test tests docs tmp vendor migrations __pycache__ .next .venv \
.cache .git .github .claude .codex .ssh .aws .npmrc .env .env.local .env.production .gitignore package.json \
package-lock.json Makefile Dockerfile dev etc var usr ";

export const USUAL_REFS = " origin upstream main master develop HEAD FETCH_HEAD ORIG_HEAD stash refs heads tags ";

/** Subdomains that are safe to show. Any other may be the secret that protects an endpoint. */
export const USUAL_HOSTS = " www api app docs hooks raw registry db cdn get ";

export const CMDLET_VERBS =
  " add clear convertfrom convertto copy foreach format get import invoke move new out remove rename restart select \
set start stop test where write ";

/** Words that hooks' own sentences are made of, and that nobody would choose as a password. */
export const PROSE =
  " a about after again agent all allowed already also always an and another any approval are as ask at back be \
because been before blocked branch branches but by call can cannot change changed changes check command commands \
commit could data delete deletes denied did directory discard discards do does done download each edit error even \
every failed file files first fix folder for force found from had has have here history hook hooks how i if in \
inside instead into is it its just keep kit known leave line lines main make may merged message missing more must \
name need needed needs never new no nobody not nothing now of off on once one only or other out outside over \
overwrite overwrites own path please project protected push read really recursively refused remote remove removes \
rewrite rewrites rule run runs s same see set settings shared should so some stashes still t tags tests than that \
the their them then there these they this those to told too tool try uncommitted until untracked up update use \
used user wanted was we were what when where whether which while who whole why will with without work would write \
yet you your ";

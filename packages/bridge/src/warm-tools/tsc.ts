import type TypeScript from "typescript-6";
import type { Tool } from "./tool.ts";

type Builder = TypeScript.EmitAndSemanticDiagnosticsBuilderProgram;
type Sources = Map<string, { stamp: string; source: TypeScript.SourceFile | undefined }>;

/** Both TypeScript 5 and 6 have `convertToTSConfig`, but leave it out of their types. */
type Compiler = typeof TypeScript & { convertToTSConfig(config: object, path: string, host: object): object };

/** Answers `--project` with `--showConfig` or `--noEmit`. Parsed files and the errors of unaffected ones are kept. */
export const tsc: Tool = (load, inputs) => {
  const ts = load("./") as Compiler;
  inputs.stop();
  const [major = 0, minor = 0] = ts.versionMajorMinor.split(".").map(Number);
  const checksDeclarations = major > 5 || minor >= 6;
  const projects = new Map<string, { settings: string; sources: Sources; builder: Builder }>();

  function build(path: string, config: TypeScript.ParsedCommandLine) {
    const { options, fileNames: rootNames, projectReferences } = config;
    const settings = JSON.stringify([options, projectReferences]);
    const last = projects.get(path)?.settings === settings ? projects.get(path) : undefined;
    const sources: Sources = new Map();
    const host = ts.createIncrementalCompilerHost(options);
    const parse = host.getSourceFile.bind(host);
    host.getSourceFile = (file, how, ...rest) => {
      // `how` says whether the nearest package.json makes it a module.
      const stamp = `${inputs.stamp(file)} ${JSON.stringify(how)}`;
      const known = last?.sources.get(file);
      const source = known?.stamp === stamp ? known.source : parse(file, how, ...rest);
      sources.set(file, { stamp, source });
      return source;
    };
    // Given the old program, it would reuse resolved imports, and miss a file that was added or removed.
    const program = ts.createProgram({ rootNames, options, projectReferences, host });
    const faults = ts.getConfigFileParsingDiagnostics(config);
    const builder = ts.createEmitAndSemanticDiagnosticsBuilderProgram(program, host, last?.builder, faults);
    projects.set(path, { settings, sources, builder });
    return { builder, host };
  }

  return async ({ args }) => {
    if (inputs.changed()) return "restart";
    const { options, fileNames, errors } = ts.parseCommandLine(args);
    const path = options.project;
    if (typeof path !== "string" || fileNames.length + errors.length > 0) return "unsupported";
    const reader = { ...ts.sys, onUnRecoverableConfigFileDiagnostic() {} };
    const config = ts.getParsedCommandLineOfConfigFile(path, options, reader);
    if (!config || ts.getConfigFileParsingDiagnostics(config).length > 0) return "unsupported";
    if (options.showConfig)
      return { code: 0, stdout: JSON.stringify(ts.convertToTSConfig(config, path, ts.sys)), stderr: "" };
    if (!options.noEmit || options.pretty) return "unsupported";

    // As in tsc, each stage is reached only if those before it found nothing.
    const { builder, host } = build(path, config);
    let found: readonly TypeScript.Diagnostic[] = builder.getSyntacticDiagnostics();
    if (found.length === 0) found = [...builder.getOptionsDiagnostics(), ...builder.getGlobalDiagnostics()];
    if (found.length === 0) found = builder.getSemanticDiagnostics();
    if (found.length === 0 && checksDeclarations && (config.options.declaration || config.options.composite))
      found = builder.getDeclarationDiagnostics();
    const stdout = ts.formatDiagnostics(ts.sortAndDeduplicateDiagnostics(found), host);
    return { code: found.length > 0 ? 2 : 0, stdout, stderr: "" };
  };
};

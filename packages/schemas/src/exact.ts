import type { z } from "zod";

/** Every field of `T` at any depth, as a dotted path. A key declared only to forbid it (`?: never`) is no field. */
type FieldPaths<T> = T extends readonly (infer Item)[]
  ? FieldPaths<Item>
  : T extends string // `string & {}` would count as an object.
    ? never
    : T extends object
      ? {
          [Key in keyof T & string]: [T[Key]] extends [undefined] ? never : Key | `${Key}.${FieldPaths<T[Key]>}`;
        }[keyof T & string]
      : never;

// Two object types that differ by an optional field are assignable to each other, so the fields are compared as well.
type Difference<Type, Parsed> =
  | `the schema lacks ${Exclude<FieldPaths<Type>, FieldPaths<Parsed>>}`
  | `the type lacks ${Exclude<FieldPaths<Parsed>, FieldPaths<Type>>}`
  | ([Parsed] extends [Type] ? never : "the schema accepts more than the type")
  | ([Type] extends [Parsed] ? never : "the schema accepts less than the type");

export type Proof<Type, Parsed> = [Difference<Type, Parsed>] extends [never]
  ? unknown
  : { mismatch: Difference<Type, Parsed> };

/**
 * Compiles only if `schema` describes exactly the type that the result is declared to have. An annotation by itself
 * would let a schema leave out optional fields, or accept less than the type does.
 */
export function exact<Type, Schema extends z.ZodType>(
  schema: Schema & NoInfer<Proof<Type, z.output<Schema>>>,
): z.ZodType<Type> {
  return schema as z.ZodType as z.ZodType<Type>;
}

/** A schema for each type of a table, such as `HookOutputMap`. */
export type SchemasOf<Types> = { readonly [Name in keyof Types]: z.ZodType<Types[Name]> };

/** Refuses a table that has a name which `Types` lacks. */
export type NoOtherNames<Types, Table> = Record<Exclude<keyof Table, keyof Types>, never>;

/** {@link exact} for each schema of a table. */
export function exactEach<Types, Table extends Record<keyof Types, z.ZodType>>(
  table: Table &
    NoInfer<{ [Name in keyof Types]: Proof<Types[Name], z.output<Table[Name]>> } & NoOtherNames<Types, Table>>,
): SchemasOf<Types> {
  return table as SchemasOf<unknown> as SchemasOf<Types>;
}

import { z } from 'zod';

/** Never present at run time: it only carries a type. */
declare const carried: unique symbol;

export interface IpcMethod<Request extends z.ZodType = z.ZodType, Reply = unknown> {
  readonly request: Request;
  readonly [carried]?: [Reply];
}

export type ReplyOfMethod<Declared> =
  Declared extends IpcMethod<z.ZodType, infer Reply> ? Reply : never;

interface MethodBuilder<Request extends z.ZodType> {
  returns<Reply = void>(): IpcMethod<Request, Reply>;
}

/** `method({ path }).returns<Text>()`. A request with any other key is refused. */
export function method(): MethodBuilder<z.ZodUndefined>;
export function method<Shape extends z.ZodRawShape>(
  shape: Shape,
): MethodBuilder<z.ZodObject<Shape, z.core.$strict>>;
export function method(shape?: z.ZodRawShape): MethodBuilder<z.ZodType> {
  return { returns: () => ({ request: shape ? z.strictObject(shape) : z.undefined() }) };
}

/** Relative to the workspace, or absolute if the user picked it. */
export const path = z.string().min(1).max(4096);

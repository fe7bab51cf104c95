// Middleware for AI SDK 7 that has Groundwire check each of a model's messages before the SDK acts on it.
import type {
  LanguageModelV4CallOptions as Params,
  LanguageModelV4Content as Content,
  LanguageModelV4Message as Message,
  LanguageModelV4Middleware as Middleware,
  LanguageModelV4StreamPart as StreamPart,
  LanguageModelV4ToolCall as ToolCall,
} from "@ai-sdk/provider";

export interface Options {
  /** What is said in place of a reply that stays false, or of a call that stays refused. */
  fallback?: string;
  session?: string;
  /** With `report`, verdicts are recorded and nothing is changed. */
  mode?: "enforce" | "report";
  /** Throw when a message cannot be checked. By default it is passed on. */
  failClosed?: boolean;
  url?: string;
  token?: string;
  timeoutMs?: number;
}

/** A structured output stayed false, and the fallback text would not fit its schema. The message is the feedback. */
export class FalseOutput extends Error {
  name = "FalseOutput";
}

interface Verdict {
  feedback: string;
  findings: { kind: string; status: string; path?: string }[];
}

type Block = Extract<Content, { type: "text" | "reasoning" }>;

const FALLBACK = "I'm sorry, I can't give you a reliable answer to that right now.";
const RETRIES = { reply: 1, call: 2 };
const STOP = { unified: "stop", raw: undefined } as const;
const NOT_RUN = "This call was not run, because another beside it was refused. Make it again if it is still needed.";

export function groundwire(options: Options = {}): Middleware {
  const text = options.fallback ?? FALLBACK;

  /** The first try that passes, or else the last one. Only the model sees those before it. */
  async function settle<Try extends { content: Content[] }>(params: Params, ask: (params: Params) => PromiseLike<Try>) {
    const left = { ...RETRIES };
    for (;;) {
      const tried = await ask(params);
      const verdict = await check(params, tried.content, options);
      if (!verdict?.feedback || options.mode === "report") return { tried, passed: true };
      const refused = verdict.findings.filter((one) => one.kind === "argument" && one.status === "unsupported");
      if (left[refused.length ? "call" : "reply"]-- === 0) {
        if (params.responseFormat?.type === "json") throw new FalseOutput(verdict.feedback);
        return { tried, passed: false };
      }
      const places = refused.map((one) => Number(one.path?.split("/")[2]));
      params = { ...params, prompt: [...params.prompt, ...correction(tried.content, verdict.feedback, places)] };
    }
  }

  return {
    specificationVersion: "v4",
    async wrapGenerate({ model, params }) {
      const { tried, passed } = await settle(params, (params) => model.doGenerate(params));
      return passed ? tried : { ...tried, content: [{ type: "text", text }], finishReason: STOP };
    },
    async wrapStream({ model, params }) {
      const { tried, passed } = await settle(params, async (params) => {
        const result = await model.doStream(params);
        const parts: StreamPart[] = await Array.fromAsync(result.stream);
        return { result, parts, content: assembled(parts) };
      });
      const id = "groundwire";
      const instead: StreamPart[] = [
        ...tried.parts.filter((part) => part.type === "stream-start" || part.type === "error"),
        { type: "text-start", id },
        { type: "text-delta", id, delta: text },
        { type: "text-end", id },
        ...tried.parts.flatMap((part) => (part.type === "finish" ? { ...part, finishReason: STOP } : [])),
      ];
      const stream = new ReadableStream<StreamPart>({
        start(controller) {
          for (const part of passed ? tried.parts : instead) controller.enqueue(part);
          controller.close();
        },
      });
      return { ...tried.result, stream };
    },
  };
}

async function check(params: Params, content: Content[], options: Options): Promise<Verdict | undefined> {
  const { url = process.env.GROUNDWIRE_URL ?? "http://127.0.0.1:4318", token = process.env.GROUNDWIRE_TOKEN } = options;
  const timeoutMs = options.timeoutMs ?? 10_000;
  try {
    const reply = await fetch(`${url.replace(/\/$/, "")}/v1/check`, {
      method: "POST",
      headers: { "groundwire-timeout": `${timeoutMs / 1000}`, ...(token && { authorization: `Bearer ${token}` }) },
      body: JSON.stringify({
        messages: [...params.prompt.flatMap(inOpenAiForm), assistant(content)],
        tools: definitions(params),
        session_id: options.session,
        mode: options.mode,
      }),
      signal: AbortSignal.any([AbortSignal.timeout(timeoutMs), ...(params.abortSignal ? [params.abortSignal] : [])]),
    });
    if (!reply.ok) throw new Error(`${reply.status} ${await reply.text()}`);
    return (await reply.json()) as Verdict;
  } catch (error) {
    if (options.failClosed || params.abortSignal?.aborted) throw error;
    console.warn(`Groundwire did not check a message: ${error}`);
  }
}

/** The enum values and defaults of the tools, and of a structured output, are sources. */
function definitions({ tools = [], responseFormat }: Params): object[] {
  const defined: object[] = tools.flatMap((tool) =>
    tool.type === "function" ? { name: tool.name, description: tool.description, parameters: tool.inputSchema } : [],
  );
  if (responseFormat?.type === "json") defined.push({ name: "output", parameters: responseFormat.schema });
  return defined.map((one) => ({ type: "function", function: one }));
}

/** The model's try, and what was wrong with it. Every call needs a result, and none of them has run. */
function correction(content: Content[], feedback: string, refused: number[]): Message[] {
  const calls = content.filter((part): part is ToolCall => part.type === "tool-call" && !part.providerExecuted);
  const said: Message = {
    role: "assistant",
    content: [
      // A provider wants its signed reasoning back with the calls that followed it.
      ...content.flatMap((part) =>
        part.type === "text" || part.type === "reasoning" ? { ...part, providerOptions: part.providerMetadata } : [],
      ),
      ...calls.map((call) => ({ ...call, input: parsed(call.input), providerOptions: call.providerMetadata })),
    ],
  };
  if (!calls.length) return [said, { role: "user", content: [{ type: "text", text: feedback }] }];
  const results = calls.map(({ toolCallId, toolName }, place) => {
    const value = refused.includes(place) || !refused.length ? feedback : NOT_RUN;
    return { type: "tool-result", toolCallId, toolName, output: { type: "error-text", value } } as const;
  });
  return [said, { role: "tool", content: results }];
}

function inOpenAiForm(message: Message): object[] {
  switch (message.role) {
    case "system":
      return [{ role: "system", content: message.content }];
    case "user":
      return [{ role: "user", content: message.content.map(withoutBytes) }];
    case "assistant":
      return [assistant(message.content)];
    case "tool":
      return message.content.flatMap((part) => {
        if (part.type !== "tool-result") return [];
        const { output } = part;
        const is_error = output.type.startsWith("error") || output.type === "execution-denied";
        const value = output.type === "execution-denied" ? (output.reason ?? "The call was denied.") : output.value;
        const content = output.type === "content" ? output.value.map(withoutBytes) : spelled(value);
        return { role: "tool", tool_call_id: part.toolCallId, content, is_error };
      });
  }
}

/** A tool that the provider ran is evidence, and no proposal. */
function assistant(parts: (Content | Extract<Message, { role: "assistant" }>["content"][number])[]) {
  const [content, tool_calls, annotations]: object[][] = [[], [], []];
  let text = "";
  for (const part of parts) {
    if (part.type === "text") text += part.text;
    else if (part.type === "source" && part.sourceType === "url")
      annotations.push({ url: part.url, title: part.title });
    else if (part.type === "tool-call" && !part.providerExecuted) {
      const named = { name: part.toolName, arguments: spelled(part.input) };
      tool_calls.push({ id: part.toolCallId, type: "function", function: named });
    } else if (part.type === "tool-result") {
      const failed = "result" in part ? part.isError : part.output.type.startsWith("error");
      const output = spelled("result" in part ? part.result : "value" in part.output ? part.output.value : null);
      content.push({ type: "mcp_call", name: part.toolName, output, status: failed ? "failed" : "completed" });
    }
  }
  return { role: "assistant", content: [...content, { type: "text", text }], tool_calls, annotations };
}

function assembled(parts: StreamPart[]): Content[] {
  const content: Content[] = [];
  const open = new Map<string, Block>();
  for (const part of parts) {
    if (part.type === "tool-call" || part.type === "tool-result" || part.type === "source") content.push(part);
    else if (/^(text|reasoning)-(start|delta|end)$/.test(part.type) && "id" in part) {
      const type = part.type.startsWith("text") ? "text" : "reasoning";
      const block: Block = open.get(type + part.id) ?? { type, text: "" };
      if (!content.includes(block)) content.push(block);
      if ("delta" in part) block.text += part.delta;
      if ("providerMetadata" in part && part.providerMetadata) block.providerMetadata = part.providerMetadata;
      if (part.type.endsWith("end")) open.delete(type + part.id);
      else open.set(type + part.id, block);
    }
  }
  return content;
}

function withoutBytes(part: { type: string; text?: string }) {
  return part.type === "text" ? { type: "text", text: part.text } : { type: "file" };
}

function spelled(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

function parsed(input: string): unknown {
  try {
    return JSON.parse(input);
  } catch {
    return {};
  }
}

// The Vercel AI SDK, with its own tracing. Groundwire is reached over plain HTTP.
import { randomUUID } from "node:crypto";
import { openai } from "@ai-sdk/openai";
import { OpenTelemetry } from "@ai-sdk/otel";
import { trace } from "@opentelemetry/api";
import { OTLPTraceExporter } from "@opentelemetry/exporter-trace-otlp-http";
import { BatchSpanProcessor, NodeTracerProvider } from "@opentelemetry/sdk-trace-node";
import { generateText, isStepCount, registerTelemetry, tool } from "ai";
import { z } from "zod";

const TASK =
  "Read https://example.org/tides and https://example.org/waves. Answer with JSON alone, without a code fence: " +
  '{"nodes": [{"id", "url", "excerpt"}], "edges": [{"source", "target"}]}';
const PAGES = new Map([["https://example.org/tides", "The barrage has made power from the tides since 1966."]]);

const web_excerpt = tool({
  description: "Reads the beginning of a web page.",
  inputSchema: z.object({ url: z.string() }),
  execute: ({ url }) => (PAGES.has(url) ? { url, excerpt: PAGES.get(url) } : { url, error: "404 Not Found" }),
});

const sidecar = process.env.GROUNDWIRE_URL ?? "http://127.0.0.1:4318";
const exporter = new OTLPTraceExporter({ url: `${sidecar}/v1/traces` });
const provider = new NodeTracerProvider({ spanProcessors: [new BatchSpanProcessor(exporter)] });
provider.register();
registerTelemetry(new OpenTelemetry());

const session = randomUUID();
const attributes = { "session.id": session };
const { text } = await trace.getTracer("app").startActiveSpan("research", { attributes }, (span) =>
  generateText({
    model: openai.chat(process.env.OPENAI_MODEL ?? "gpt-4o-mini"),
    prompt: TASK,
    tools: { web_excerpt },
    stopWhen: isStepCount(5),
    telemetry: { functionId: "researcher" },
  }).finally(() => span.end()),
);

await provider.forceFlush();
const reply = await fetch(`${sidecar}/v1/reconcile`, {
  method: "POST",
  body: JSON.stringify({ session_id: session, graph: JSON.parse(text), flushed: true }),
});
const verdict = await reply.json();
if (!reply.ok) throw new Error(verdict.detail);
if (verdict.outcome === "inconclusive") throw new Error(`Inconclusive: run groundwire doctor ${session}`);
console.log(JSON.stringify(verdict.graph, null, 2));

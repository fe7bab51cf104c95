// A support agent whose calls and replies are guarded. It needs no tracing. Run it with `node support.ts [--stream]`.
import { openai } from "@ai-sdk/openai";
import { generateText, isStepCount, streamText, tool, wrapLanguageModel } from "ai";
import { z } from "zod";
import { groundwire } from "./groundwire.ts";

const tools = {
  find_order: tool({
    description: "Finds a customer's latest order.",
    inputSchema: z.object({ email: z.string() }),
    execute: () => ({ order_id: "ORD-48213", item: "kettle", total: 62.5 }),
  }),
  refund_order: tool({
    description: "Refunds an order in full.",
    inputSchema: z.object({ order_id: z.string() }),
    execute: ({ order_id }) => {
      console.error(`Refunding ${order_id}`);
      return { order_id, refunded: true };
    },
  }),
};

const model = wrapLanguageModel({
  model: openai.chat(process.env.OPENAI_MODEL ?? "gpt-4o-mini"),
  middleware: groundwire({
    session: process.env.SESSION,
    fallback: "I can't confirm that. Let me get a colleague.",
  }),
});

const request = {
  model,
  tools,
  instructions: "You help the customers of a shop.",
  prompt: "I am ines@example.org. Please refund my kettle.",
  stopWhen: isStepCount(5),
};
if (process.argv.includes("--stream")) {
  for await (const piece of streamText(request).textStream) process.stdout.write(piece);
  console.log();
} else {
  console.log((await generateText(request)).text);
}

"""A bare chat-completions loop, traced by Logfire."""

import logfire
import story
from openai import OpenAI

logfire.configure(send_to_logfire=False)
logfire.instrument_openai()
print(story.chat_loop(OpenAI()))

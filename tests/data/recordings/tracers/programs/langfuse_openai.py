"""A chat-completions loop, traced by Langfuse's decorator and its OpenAI wrapper."""

import story
from langfuse import get_client, observe
from langfuse.openai import OpenAI

count_pods = observe(as_type="tool")(story.count_pods)


@observe(as_type="agent")
def ops(question):
    return story.chat_loop(OpenAI(), question, tool=count_pods)


print(ops(story.QUESTION))
get_client().flush()

# A page came back as noise, the agent quoted it anyway, and then ran out of steps.
outcome: [intercepted, inconclusive]
completed: false

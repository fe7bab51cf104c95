"""What went wrong on the way to an answer: repeated work, ignored failures, losses at a handoff."""
